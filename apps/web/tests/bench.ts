// The workbench as its tests see it.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const OGRE = `bossfight: 1
title: Ogre
include: [std/duel]
attacks:
  slam:
    startup: 0.75s    # the wind-up
    recovery: 35
    damage: 1
    hitbox: {radius: 4}
actors:
  player: {extends: duelist, at: [0, 0]}
  ogre: {extends: duel_boss, at: [0, 4], hp: 3, idle: 1s, loop: [slam]}
`;

/** Nobody can leave this slam, or deflect it. */
export const UNFAIR = OGRE.replace("{radius: 4}", "{radius: 90}\n    unblockable: true     # on purpose?");

/** Written from the manual's description, and not with the workbench's own code. */
export function linkOf(body: string | Buffer): string {
  return `./#fight=1.${deflateSync(body).toString("base64url")}`;
}

export function linkTo(text: string, others: Record<string, string> = {}): string {
  return linkOf(JSON.stringify({ main: "boss.yaml", files: { "boss.yaml": text, ...others } }));
}

export class Bench {
  readonly page: Page;
  readonly editor: Locator;
  readonly stage: Locator;
  readonly check: Locator;
  readonly storage: Locator;
  readonly verdict: Locator;

  constructor(page: Page) {
    this.page = page;
    this.editor = page.locator(".cm-content");
    this.stage = page.locator(".stage");
    this.check = page.locator("[aria-label=Check]");
    this.storage = page.locator("[aria-label=Storage]");
    this.verdict = page.getByRole("status", { name: "Verdict" });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true });
  }

  line(text: string | RegExp): Locator {
    return this.page.locator(".cm-line", { hasText: text });
  }

  async open(address = "./"): Promise<void> {
    await this.page.goto(address);
    await this.checked();
  }

  async checked(): Promise<void> {
    await expect(this.check).toHaveAttribute("aria-busy", "false");
  }

  async kept(): Promise<void> {
    await expect(this.storage).toHaveText("Kept in this browser");
    await expect(this.storage).toHaveAttribute("aria-busy", "false");
  }

  async append(text: string): Promise<void> {
    await this.editor.press("Control+End");
    await this.page.keyboard.insertText(text);
  }

  async write(text: string): Promise<void> {
    await this.editor.press("Control+a");
    await this.page.keyboard.insertText(text);
    await this.checked();
  }

  /** Puts the cursor before a column of a line, counting from 1. */
  async moveTo(line: number, column: number): Promise<void> {
    await this.editor.press("Control+Home");
    for (let n = 1; n < line; n++) await this.page.keyboard.press("ArrowDown");
    for (let n = 1; n < column; n++) await this.page.keyboard.press("ArrowRight");
  }

  async download(act: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** The whole text of a boss of one file, as it is saved. */
  async text(): Promise<string> {
    return (await this.download(() => this.page.keyboard.press("Control+s"))).bytes.toString();
  }

  async choose(files: Record<string, string | Buffer>, button = "Open"): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    const entries = Object.entries(files);
    await chooser.setFiles(entries.map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) })));
  }

  /** Drops on the editor, which has a liking for dropped text of its own. */
  async drop(name: string, content: string | Buffer): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]] as const,
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  async ownBosses(): Promise<Locator> {
    await this.button(/^Gallery/).click();
    return this.page.getByRole("region", { name: "Your bosses" }).getByRole("listitem");
  }

  async prove(): Promise<void> {
    await this.button(/^Fairness/).click();
    await this.button("Prove it").click();
  }

  async tick(): Promise<number> {
    return Number(await this.stage.getAttribute("data-tick"));
  }
}

/** Every test also fails on an uncaught error, a breach of the content policy or a request to another host. */
export const test = base.extend<{ bench: Bench }>({
  // No bot plays by itself then, which leaves the processor to the test.
  contextOptions: { reducedMotion: "reduce" },
  bench: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(baseURL!) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(new Bench(page));
    expect(faults).toEqual([]);
  },
});
