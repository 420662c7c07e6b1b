import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.BOSSFIGHT_WEB_PORT ?? "4173";
const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

// The site is served from a folder, as a project's pages are, so that a path which starts at the root fails.
const address = `http://127.0.0.1:${port}/workbench/`;

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build-dev/web-results",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: address,
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: { command: `vite preview --port ${port} --strictPort --base /workbench/`, url: address },
});
