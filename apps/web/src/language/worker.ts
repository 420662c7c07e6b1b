// All parsing of YAML is done here, where a heavy file cannot hold up the page.
import { expose } from "comlink";
import { gather, missingFiles, unzip, withFileRenamed } from "./gather.ts";
import { complete, definition, explain } from "./help.ts";
import { withItem, withSettings } from "./set-value.ts";

const api = { complete, definition, explain, gather, missingFiles, unzip, withFileRenamed, withItem, withSettings };

export type LanguageApi = typeof api;

expose(api);
