// A whole game of each kind, by clicks and by keyboard, and what each game refuses.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { BUILD, launch, link, ROOT, visit } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

function bothWays(name, hash, play) {
  for (const usesKeys of [false, true]) {
    test(`${name}, by ${usesKeys ? "keyboard" : "clicks"}`, () =>
      visit(browser, hash, {}, (player, page) => play(Object.assign(player, { usesKeys }), page)));
  }
}

/** What the program makes of the record that the page saves. */
async function replayed(player, game) {
  const download = player.page.waitForEvent("download");
  await player.press("Save");
  const command = ["--json", "replay", await (await download).path()];
  return JSON.parse(execFileSync(`${BUILD}/bin/cbg-${game}`, command));
}

/** Follows the hints on a grid of seven rows, and gives how many turns Pac-Man lasted. */
async function followHints(player, page) {
  for (let at = null; ;) {
    const [, caught] = await player.status(/caught after (\d+)|Choose where|Move Pac-Man/);
    if (caught) return Number(caught);
    await player.press("Hint");
    const [x, y] = (await player.reads(/Go to \((\d+),(\d+)\)/, ".remark")).slice(1).map(Number);
    if (player.usesKeys) {
      const [fromX, fromY] = at ?? [0, 0];
      const keys = [
        ...Array(Math.abs(x - fromX)).fill(x > fromX ? "ArrowRight" : "ArrowLeft"),
        ...Array(Math.abs(y - fromY)).fill(y > fromY ? "ArrowUp" : "ArrowDown"),
      ];
      if (at === null || keys.length === 0) keys.push("Enter");
      for (const key of keys) await page.getByRole("application").press(key);
    } else {
      await player.point(x, 6 - y);
    }
    at = [x, y];
  }
}

const GRID = { kind: "grid", width: 6, height: 7, walls: [] };

bothWays(
  "Pac-Man lasts the capture time against perfect ghosts",
  link("pacman", { board: GRID, ghosts: 2, mode: "pacman", moves: [] }),
  async (player, page) => assert.equal(await followHints(player, page), 5),
);

test("Pac-Man lasts the worst case against the two-ghost strategy", () =>
  visit(browser, "", {}, async (player, page) => {
    await player.choose("You play", "strategy");
    const worst = JSON.parse(execFileSync(`${BUILD}/bin/cbg-pursuit`, ["grid", "11x7", "--json"]));
    const width = () => page.locator(".rectangle").getAttribute("width");
    assert.equal(await width(), "11");
    assert.equal(await followHints(player, page), worst.worst_phases);
    await player.reads(/\((V|B)\d\)/, ".remark");
    assert.ok((await width()) < 3);
  }));

test("two people play on a named graph by keyboard, and undo", () =>
  visit(browser, "", {}, async (player, page) => {
    await player.choose("You play", "both");
    await player.choose("Kind of board", "named");
    await player.choose("Graph", "cycle:8");
    const keys = "Enter Enter ArrowRight Enter ArrowRight Enter Enter".split(" ");
    for (const key of keys) await page.getByRole("application").press(key);
    await player.status(/caught after 1 turn/);
    await player.press("Undo");
    await player.status(/Move ghost 1/);
  }));

test("walls and graphs are drawn, and the cop number follows", () =>
  visit(browser, "", {}, async (player, page) => {
    await page.getByLabel(/how many ghosts/).check();
    await player.reads(/It takes 2 ghosts/);
    await player.press("Draw walls");
    await player.press("Clear");
    await page.mouse.move(...(await player.screenPoint(5, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await player.screenPoint(5, 6)), { steps: 30 });
    await page.mouse.up();
    await player.press("Done");
    await player.reads(/It takes 4 ghosts/);

    await player.choose("Kind of board", "drawn");
    await player.point(3, 6);
    await player.press("Remove the dot");
    for (const [x, y] of [
      [7, 6],
      [9, 6],
    ])
      await player.point(x, y);
    await player.press("Done");
    await player.reads(/It takes 1 ghost/);
    await page.getByLabel(/how many turns/).check();
    await page.locator(".map text").first().waitFor();
    assert.equal((await player.saved("pacman")).board.edges.length, 5);
  }));

/** The buttons to press for the move that a hint marks. */
const HINTED = {
  "nim@3,5,7": (spots) => spots.slice(0, 1),
  "kayles@8": (spots) => [spots[0], spots.at(-1)],
  "wythoff@7,5": (spots) => spots,
  "chomp@3x4": (spots) => spots,
  "cram@3x4": (spots) => spots,
};

for (const [start, spotsFor] of Object.entries(HINTED)) {
  const misere = start.startsWith("nim");
  const hash = link("heaps", { start, misere, human: "first", moves: [] });
  bothWays(`the hints win ${start}`, hash, async (player, page) => {
    while ((await player.status(/Your turn|win/))[0] === "Your turn") {
      await player.press("Hint");
      await player.reads(/A winning move/, ".remark");
      const spots = await page.locator(".hinted").evaluateAll((all) =>
        all.map((spot) => {
          const part = spot.closest(".part");
          const index = [...part.parentElement.children].indexOf(part) + 1;
          return `.part:nth-child(${index}) [data-spot="${spot.dataset.spot}"]`;
        }),
      );
      for (const spot of spotsFor(spots)) await player.pick(spot);
    }
    await player.status(/You win/);
  });
}

test("the explanation has the binary sum, the values and their period", () =>
  visit(browser, "#heaps", {}, async (player, page) => {
    await player.type("Or write a position", "nim@6 kayles@5");
    await page.getByLabel(/Explain/).check();
    await player.reads(/Odd columns\s*2\s*010/, ".binary tfoot");
    await player.reads(/change the value 6 \(110\) into 4 \(100\)/);
    await player.reads(/From the heap of 71 on, the values repeat with period 12/);
    await page.getByLabel(/Misère/).check();
    await player.reads(/Grundy values do not decide/);
  }));

test("a game without a picture is played from the list, or by writing", () =>
  visit(browser, "#heaps", {}, async (player) => {
    await player.type("Or write a position", "euclid@3,7 nim@18446744073709551615");
    await player.choose("You play", "both");
    await player.press("0: (3, 7) → (3, 1)");
    await player.type("Or write a move", "1: take 18446744073709551615");
    await player.press("0: (3, 1) → (1, 1)");
    await player.status(/Player 1 wins/);
  }));

bothWays("the hints find awalé's 28", "#awale", async (player) => {
  for (let move = 0; move < 28; move++) {
    await player.press("Hint");
    await player.spot((await player.reads(/Play pit (\d)/, ".remark"))[1]);
  }
  await player.status(/saved, in 28 moves/);
  await player.reads(/the fewest possible/, ".remark");
});

bothWays("oware against the engine", "#oware", async (player) => {
  while ((await player.status(/Your turn|win|drawn/))[0] === "Your turn") {
    await player.pick(".playable");
  }
  const [, south, north] = await player.status(/South (\d+), North (\d+)/);
  const winner = Number(south) > Number(north) ? "south won" : "north won";
  assert.equal((await replayed(player, "oware")).state, south === north ? "drawn" : winner);
});

bothWays("Gygès against the engine, from the set-up", "#gyges", async (player) => {
  await player.choose("You play", "north");
  await player.press("New game");
  await player.status(/Swap pieces/);
  for (const square of [61, 63]) await player.spot(square);
  await player.press("My row is ready");
  assert.match((await player.saved("gyges")).record, /north 123123/);
  while ((await player.status(/Choose|win|drawn/))[0] === "Choose") await player.pick(".possible");
  const [ending] = await player.status(/You win|computer wins|drawn/);
  const states = { "You win": "north won", "computer wins": "south won", drawn: "drawn" };
  assert.equal((await replayed(player, "gyges")).state, states[ending]);
});

test("the programs' records open, and undo takes back the engine's reply too", () =>
  visit(browser, "#gyges", {}, async (player, page) => {
    await page.locator("[type=file]").setInputFiles(`${ROOT}/tests/data/gyges-record-2.txt`);
    await player.reads(/16-14=35/, ".history");
    assert.equal(await page.getByLabel("You play").inputValue(), "north");
    await player.press("Undo");
    assert.deepEqual(await page.locator(".history li").allInnerTexts(), ["13-15=13"]);
    await page.getByRole("link", { name: "Oware" }).click();
    await player.reads(/Oware/, "h1");
    await page.locator("[type=file]").setInputFiles(`${ROOT}/tests/data/oware-game.ogn`);
    await player.status(/South 3, North 25/);
  }));

test("seeds are seen to be sown, and pieces to follow their path", () =>
  visit(browser, "#awale", { reducedMotion: "no-preference" }, async (player, page) => {
    const seen = () => page.evaluate(() => [...window.seen.splice(0)]);
    await page.evaluate(() => {
      window.seen = [];
      const note = () => {
        const moving = document.querySelector(".hand, .path ~ .piece");
        const shown = moving?.textContent || moving?.style.transform;
        if (shown && shown !== window.seen.at(-1)) window.seen.push(shown);
      };
      const changes = { subtree: true, childList: true, attributes: true };
      new MutationObserver(note).observe(document.body, changes);
    });
    await player.spot(3);
    await player.reads(/1/, ".store b");
    assert.deepEqual(await seen(), ["4", "3", "2", "1"]);

    await page.getByRole("link", { name: "Gygès" }).click();
    await player.reads(/Gygès/, "h1");
    await player.choose("You play", "both");
    for (const square of [12, 21]) await player.spot(square);
    await player.reads(/South played/, ".remark");
    await page.locator(".path ~ .piece").waitFor({ state: "detached" });
    const squares = ["1.5px, 6.5px", "1.5px, 5.5px", "0.5px, 5.5px"];
    assert.deepEqual(
      await seen(),
      squares.map((centre) => `translate(${centre})`),
    );
  }));

const REFUSALS = [
  ["#heaps", ["Choisissez un jeu", "sub:1,3,4@17"], [16], /Prenez-en 1, 3 ou 4/],
  ["#heaps", ["Choisissez un jeu", "cram@4x5"], ["a1", "c1"], /deux cases libres/],
  ["#heaps", ["Choisissez un jeu", "chomp@4x7"], ["a1"], /jamais l’empoisonné/],
  ["#oware", null, ["a"], /dans l’autre camp/],
  ["#gyges", null, [61], /ligne occupée la plus proche/],
  ["#gyges", null, [12, 55], /aucun chemin/],
  ["#gyges", null, [13, 14, 15], /sur une case vide/],
  ["#awale", null, [1, 1], /case est vide/],
];

test("refused moves are explained in the page's language", async () => {
  for (const [hash, choice, spots, reason] of REFUSALS) {
    await visit(browser, hash, { locale: "fr-CA" }, async (player) => {
      if (choice) await player.choose(...choice);
      for (const spot of spots) await player.spot(spot);
      await player.reads(reason, "[role=alert]");
    });
  }
  await visit(browser, "", { locale: "fr" }, async (player) => {
    await player.status(/Choisissez/);
    await player.point(0, 6);
    await player.status(/Déplacez/);
    await player.point(10, 0);
    await player.reads(/trop loin/, "[role=alert]");
    await player.press("English");
    await player.reads(/too far/, "[role=alert]");
  });
});
