import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

// Whatever a stranger's file might slip into the page, it can run nothing and reach no other host.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

// Vite's own list would leave out the fonts, and whatever is only in a worker or in the WebAssembly.
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as {
      packages: Record<string, { dev?: boolean; devOptional?: boolean }>;
    };
    const shipped = Object.entries(lock.packages)
      .filter(([folder, { dev, devOptional }]) => folder.startsWith("node_modules/") && !dev && !devOptional)
      .flatMap(([folder]) =>
        readdirSync(folder).flatMap((name) => (/^licen[cs]e/i.test(name) ? `${folder}/${name}` : [])),
      );
    const compiled = "node_modules/bossfight/dist/licenses";
    const paths = [...readdirSync(compiled).map((name) => `${compiled}/${name}`), ...shipped];
    const texts = paths.map(
      (path) => `==== ${path.replace("node_modules/", "")} ====\n\n${readFileSync(path, "utf8")}`,
    );
    this.emitFile({ type: "asset", fileName: "licenses.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, licences],
  build: {
    outDir: process.env.BOSSFIGHT_WEB_DIR ?? "../../build-dev/web",
    emptyOutDir: true,
    target: "es2023",
    chunkSizeWarningLimit: 1000,
  },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: ["../.."] } },
  preview: { host: "127.0.0.1" },
});
