// Builds player.html beside the workbench: the page that `bossfight export` fills in, with everything inside it.
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { licenceTexts } from "./licences.ts";

const oneFile: Plugin = {
  name: "one-file",
  enforce: "post",
  generateBundle(_, bundle) {
    const page = bundle["player.html"];
    if (page?.type !== "asset") throw new Error("player.html was not built");
    const take = (name: string) => {
      const file = bundle[name]!;
      delete bundle[name];
      return file.type === "chunk" ? file.code : String(file.source);
    };
    // Inside a page, these two would end the script or hide its end. They only occur in strings.
    const escape = (code: string) => code.replace(/<(?=\/script|!--)/gi, "\\x3c");
    page.source = String(page.source)
      .replace(/<link rel="stylesheet"[^>]* href="\/(.+?)">/, (_, name: string) => `<style>${take(name)}</style>`)
      .replace(/<script [^>]* src="\/(.+?)">/, (_, name: string) => `<script type="module">${escape(take(name))}`);
  },
};

// The page is handed round alone, so it cannot point to the site's copy.
const licences: Plugin = {
  name: "licences",
  transformIndexHtml: (html) =>
    html.replace("@LICENCES@", () => licenceTexts().replaceAll("&", "&amp;").replaceAll("<", "&lt;")),
};

export default defineConfig({
  root: "src/player",
  plugins: [licences, oneFile],
  build: {
    outDir: resolve(process.env.BOSSFIGHT_WEB_DIR ?? "../../build-dev/web"),
    emptyOutDir: false,
    target: "es2023",
    modulePreload: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { input: "src/player/player.html" },
  },
});
