// Makes the manual's picture of the workbench from the built site: npm run picture
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";

// Oni's third blow, just before a bot deflects it.
const TICK = 459;

const server = await preview();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 840 }, deviceScaleFactor: 1.5 });
  const button = (name) => page.getByRole("button", { name }).filter({ visible: true }).first();
  await page.goto(`${server.resolvedUrls.local[0]}#example=oni`);
  await button("Fairness").click();
  await button("Prove it").click();
  await page.getByRole("status", { name: "Verdict" }).waitFor();
  await button("Timeline").click();
  await page.getByLabel("Who plays").selectOption("perfect");
  await page.keyboard.press("Control+Enter");
  await page.waitForFunction((tick) => document.querySelector(".stage").dataset.tick > tick, TICK, { timeout: 0 });
  await page.getByLabel("Playhead").fill(String(TICK));
  await page.locator(`.stage[data-tick="${TICK}"] .stage-grip`).first().waitFor();
  await page.getByLabel("Playhead").blur();
  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: 1.5 };
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 88, clip });
  writeFileSync("../../docs/images/workbench.webp", data, "base64");
} finally {
  await browser.close();
  await server.close();
}
