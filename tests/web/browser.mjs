// Drives the built page, opened from its file, in the machine's own Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = process.env.BUILD ?? `${ROOT}/build`;
export const PAGE = pathToFileURL(`${BUILD}/web/index.html`).href;
export const require = createRequire(`${ROOT}/examples/web/`);

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = String(execFileSync("sh", ["-c", 'command -v "$0"', name])).trim();
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return require("playwright-core").chromium.launch({ executablePath, args });
}

/** The link to a state of a game. */
export function link(game, state) {
  return `#${game}/1/${Buffer.from(JSON.stringify(state)).toString("base64url")}`;
}

/** Runs `work` on a page with empty storage. Any error in the page, or any request, fails it. */
export async function visit(browser, hash, settings, work) {
  const usual = {
    locale: "en-GB",
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 860 },
  };
  const context = await browser.newContext({ ...usual, ...settings });
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(PAGE) && !/^(blob|data):/.test(url)) faults.push(`requested ${url}`);
  });
  try {
    await page.goto(PAGE + hash);
    await page.locator("h1").waitFor();
    await work(new Player(page), page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** What a person does and sees. With `usesKeys` set, it never touches the mouse on a board. */
class Player {
  usesKeys = false;

  constructor(page) {
    this.page = page;
  }

  async reads(pattern, where = "main") {
    const found = this.page.locator(where).filter({ hasText: pattern }).first();
    await found.waitFor();
    return (await found.innerText()).match(pattern);
  }

  status(pattern) {
    return this.reads(pattern, ".status");
  }

  async press(name) {
    const button = this.page.getByRole("button", { name, exact: true }).first();
    await (this.usesKeys ? button.press("Enter") : button.click());
  }

  async choose(label, option) {
    await this.page.getByLabel(label, { exact: true }).selectOption(option);
  }

  async type(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** The stored state of a game, which changes with every move. */
  saved(game) {
    return this.page.evaluate((id) => JSON.parse(localStorage.getItem(`combgames/1/${id}`)), game);
  }

  /** Picks a button of a board. By keyboard it gets there with the arrows alone. */
  async pick(selector) {
    const spot = this.page.locator(selector).first();
    if (!this.usesKeys) return spot.click();
    await this.page.locator('[data-spot][tabindex="0"]').focus();
    for (let steps = 0; steps < 60; steps++) {
      const key = await spot.evaluate((goal) => {
        const [to, from] = [goal, document.activeElement].map((e) => e.getBoundingClientRect());
        if (goal === document.activeElement) return "Enter";
        if (Math.abs(to.y - from.y) > 15) return to.y > from.y ? "ArrowDown" : "ArrowUp";
        return to.x > from.x ? "ArrowRight" : "ArrowLeft";
      });
      await this.page.keyboard.press(key);
      if (key === "Enter") return;
    }
    assert.fail(`the arrows do not reach ${selector}`);
  }

  spot(name) {
    return this.pick(`[data-spot="${name}"]`);
  }

  /** Where a point of Pac-Man's board is on the screen. y counts from the top. */
  async screenPoint(x, y) {
    const board = this.page.getByRole("application");
    await board.scrollIntoViewIfNeeded();
    return board.evaluate(
      (svg, point) => {
        const at = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
        return [at.x, at.y];
      },
      [x, y],
    );
  }

  async point(x, y) {
    await this.page.mouse.click(...(await this.screenPoint(x, y)));
  }
}
