// What the page does for every game: storage, links, long work, files, phones and accessibility.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD, launch, link, PAGE, require, ROOT, visit } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

const GAMES = ["pacman", "heaps", "awale", "oware", "gyges"];

test("the page is one file of under 2 MB", () => {
  assert.ok(statSync(`${BUILD}/web/index.html`).size < 2e6);
});

test("a reload keeps the game, the tab, the language and the theme", () =>
  visit(browser, "#awale", {}, async (player, page) => {
    await player.spot(3);
    await player.press("Dark");
    await player.press("Français");
    await page.goto(PAGE);
    await player.status(/Encore 23 graines/);
    assert.equal(await page.locator("html[lang=fr][data-theme=dark]").count(), 1);
  }));

test("a link shares the position, and replaces a saved game only once it is played", async () => {
  let shared;
  await visit(browser, "#awale", {}, async (player, page) => {
    await player.type("Seeds in each pit", "1 2 3");
    await player.press("Share");
    shared = await page.locator(".banner input").inputValue();
  });
  await visit(browser, "#awale", {}, async (player, page) => {
    await player.spot(3);
    await page.goto(shared);
    await player.status(/6 seeds to go/);
    assert.deepEqual((await player.saved("awale")).moves, [2]);
    await player.spot(2);
    await page.reload();
    await player.status(/5 seeds to go/);
  });
});

test("games of the first stored format open, from storage and from links", async () => {
  const stored = JSON.parse(readFileSync(`${ROOT}/tests/data/playground-1.json`, "utf8"));
  await visit(browser, "", {}, async (player, page) => {
    for (const { game, state, status } of stored) {
      await page.goto(PAGE + link(game, state));
      await player.status(new RegExp(status));
      await page.evaluate(
        (pair) => localStorage.setItem(...pair),
        [`combgames/1/${game}`, JSON.stringify(state)],
      );
      await page.goto(`${PAGE}#${game}`);
      await page.reload();
      await player.status(new RegExp(status));
    }
  });
});

test("a bad link or saved game gets a message, and a game to play", () =>
  visit(browser, "", {}, async (player, page) => {
    const pacman = (board, moves = []) => link("pacman", { board, ghosts: 1, mode: "both", moves });
    const hashes = [
      "#awale/1/%%%",
      "#chess/1/e30",
      link("awale", { start: [0, 1], moves: [0] }),
      link("awale", null),
      link("heaps", { start: "nim@3", misere: "yes", human: "both", moves: [] }),
      link("heaps", {
        start: "vec:1-1000000x1,1/1-1000000x1,2@3,3",
        misere: true,
        human: "both",
        moves: [],
      }),
      link("oware", { record: "1. a", human: "south", level: 1 }),
      pacman({ kind: "named", name: "grid:4000x4000" }),
      pacman({ kind: "named", name: "path:5" }, [[0], [2], [4]]),
      pacman({ kind: "drawn", points: [], edges: [] }),
    ];
    for (const hash of hashes) {
      await page.goto("about:blank");
      await page.goto(PAGE + hash);
      await player.reads(/link is damaged/, ".banner");
      await page.locator(".status").waitFor();
    }
    await page.goto(`${PAGE}#awale/2/e30`);
    await player.reads(/later version/, ".banner");
    await page.evaluate(() => localStorage.setItem("combgames/1/oware", "{"));
    await page.goto(`${PAGE}#oware`);
    await player.reads(/saved game could not be read/, ".banner");
    assert.equal(await page.evaluate(() => localStorage.getItem("combgames/1/oware")), "{");
  }));

test("long work can be cancelled, and the game goes on between two people", () =>
  visit(browser, "#heaps", {}, async (player, page) => {
    await player.type("Or write a position", "cram@9x9");
    await player.choose("You play", "second");
    await page.getByRole("progressbar").waitFor();
    await player.press("Cancel");
    await player.reads(/Cancelled/, "[role=alert]");
    await player.press("Play as two people");
    for (const spot of ["a1", "b1"]) await player.spot(spot);
    await player.status(/Player 2 to play/);
    await player.choose("Choose a game", "nim@3,5,7");
    await player.press("Hint");
    await player.reads(/A winning move/, ".remark");
  }));

test("a board too large to solve can be played by two people", () => {
  const board = { kind: "grid", width: 100, height: 100, walls: [] };
  const hash = link("pacman", { board, ghosts: 3, mode: "pacman", moves: [] });
  return visit(browser, hash, {}, async (player, page) => {
    await player.reads(/too large to solve/, "[role=alert]");
    await player.press("Play as two people");
    for (let piece = 0; piece < 4; piece++) await page.getByRole("application").press("Enter");
    await player.status(/caught after 0/);
  });
});

test("graph files open, their labels stay text, and a bad one is explained", () =>
  visit(browser, "", {}, async (player, page) => {
    const open = (name, buffer) =>
      page.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer });
    await player.choose("Kind of board", "file");
    await page.getByLabel("Paste a graph").fill('"<img src=x>","<b>"\n"<b>",c\n');
    await player.press("Read it");
    await page.locator("text.label", { hasText: "<img src=x>" }).waitFor();

    const xml = `<graphml><key id="k" attr.name="name"/><graph edgedefault="undirected">
      <node id="n0"><data key="k">Zoé &amp; co</data></node><node id="n1"><data key="k">Bob</data></node>
      <edge source="n0" target="n1"/></graph></graphml>`;
    await open("friends.graphml.gz", gzipSync(Buffer.from(`\ufeff${xml}`, "utf16le")));
    await page.locator("text.label", { hasText: "Zoé & co" }).waitFor();

    await open("doubtful.txt", Buffer.from("1 2 3\n2 3 4\n4 5 1\n"));
    await player.reads(/could not be read.*line 1/s, "[role=alert]");
    assert.deepEqual((await player.saved("pacman")).board.labels, ["Zoé & co", "Bob"]);
    await player.choose("Format", "edges");
    await page.locator("text.label", { hasText: "5" }).waitFor();
    await open("bomb.gz", gzipSync(Buffer.alloc(20e6)));
    await player.reads(/too large for the page/, "[role=alert]");
  }));

async function violations(page) {
  await page.evaluate(require("axe-core").source);
  const found = await page.evaluate(() => window.axe.run());
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`);
}

const LOOKS = {
  "a phone, in French and in the dark": {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: "fr-FR",
    colorScheme: "dark",
  },
  "a projector": { viewport: { width: 1920, height: 1080 } },
};

for (const [name, settings] of Object.entries(LOOKS)) {
  test(`on ${name}, every game fits and passes the accessibility scan`, () =>
    visit(browser, "", settings, async (player, page) => {
      for (const game of GAMES) {
        await page.locator(`nav [href="#${game}"]`).click();
        await page.locator(`main.${game}`).waitFor();
        for (const box of await page.getByLabel(/^(Show how|Montrer combien|Expl)/).all())
          await box.check();
        await page.waitForFunction(() => !document.querySelector(".working"));
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, settings.viewport.width, game);
        assert.deepEqual(await violations(page), [], game);
      }
      await player.press(settings.locale ? "Règles" : "Rules");
      assert.ok((await page.getByRole("dialog").getByRole("listitem").count()) > 3);
      assert.deepEqual(await violations(page), []);
    }));
}

test("a finger plays", () =>
  visit(browser, "", Object.values(LOOKS)[0], async (player, page) => {
    await player.status(/Choisissez/);
    await page.touchscreen.tap(...(await player.screenPoint(0, 6)));
    await player.status(/Il a tenu 1 tour/);
    await page.getByRole("link", { name: "Oware" }).tap();
    await page.locator('[data-spot="C"]').tap();
    await player.reads(/Nord a joué/, ".remark");
  }));
