import { init } from "bossfight";
import { MEGABYTES, serve } from "./serve.ts";

serve(init({ megabytes: MEGABYTES }));
