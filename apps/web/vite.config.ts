import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { outDir: "../../build-dev/web", emptyOutDir: true, target: "es2023" },
  worker: { format: "es" },
  server: { host: "127.0.0.1", fs: { allow: ["../.."] } },
  preview: { host: "127.0.0.1" },
});
