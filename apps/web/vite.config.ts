import { defineConfig, type Plugin } from "vite";
import { licenceTexts } from "./licences.ts";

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

const licences: Plugin = {
  name: "licences",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "licenses.txt", source: licenceTexts() });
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
