// Errors, limits, memory, workers, types and the manual.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { awale, Background, CombgamesError, forget, graph, gyges } from "combgames";
import { impartial, oware, pursuit, version, withLimits } from "combgames";
import { instance } from "./node_modules/combgames/dist/core/library.js";
import { sourceFile, thrownBy } from "./support.mjs";

const FAILURES = [
  [() => pursuit.copNumber("peterson"), "parse-error", /peterson/],
  [() => pursuit.copNumber([[0, 1]]), "invalid-argument", /a graph is a name/],
  [() => pursuit.solve("petersen", { cops: 2.5 }), "invalid-argument", /2.5 is not a whole/],
  [() => pursuit.solve("petersen", { cops: -1 }), "invalid-argument", /-1 is not/],
  [() => pursuit.solve("grid:30x30", { cops: 10 }), "memory-limit", /would need/],
  [() => pursuit.copsWin("petersen", "3"), "invalid-argument", /cops: the text '3'/],
  [
    () => pursuit.copNumber("rook:4", { lazy: true }),
    "invalid-argument",
    /'lazy' is not an option/,
  ],
  [() => pursuit.solve("petersen", 2), "invalid-argument", /options are an object/],
  [() => impartial.solve("nim@1", "nim@1"), "invalid-argument", /options are an object/],
  [() => impartial.table("nim@1", { misere: true }), "invalid-argument", /values/],
  [() => impartial.values("nim", 2, 10), "invalid-argument", /start at 10/],
  [() => impartial.play("nim@3", impartial.solve("nim@9").move), "illegal-move", /heaps 9/],
  [() => graph.read({ text: "a b", format: "csv" }), "invalid-argument", /use one of graph6/],
  [() => impartial.values("nim", 2 ** 53), "invalid-argument", /use a BigInt/],
  [() => impartial.values("nim", 2n ** 64n), "invalid-argument", /18446744073709551615/],
  [() => impartial.values("nim", 2 ** 40), "out-of-memory", /memory/],
  [() => impartial.play("matches@9", "take 4"), "illegal-move", /1, 2 or 3/],
  [() => awale.play([0, 1], 0), "illegal-move", /empty/],
  [() => awale.solve(Array(17).fill(1)), "too-large", /16/],
  [() => oware.bestMove(oware.newGame(), { level: 99 }), "invalid-argument", /level/],
  [() => gyges.readGame("gyges-record 9\n"), "parse-error", /line 1/],
];

test("failures carry a code and the library's message", () => {
  for (const [call, code, message] of FAILURES) {
    assert.throws(call, { name: "CombgamesError", code, message });
  }
});

test("a limit carries what was proved", () => {
  const board = Array(12).fill(4);
  const stopped = thrownBy(() => withLimits({ memory: 200000 }, () => awale.solve(board)));
  assert.ok(stopped.isLimit && stopped.lower <= 57 && stopped.partial.length === stopped.upper);
  const game = oware.newGame();
  const think = () => oware.bestMove(game, { seconds: 1e6 });
  assert.ok(game.moves.includes(thrownBy(() => withLimits({ seconds: 0.02 }, think)).partial.move));
  const queens = thrownBy(() => withLimits({ memory: 2 ** 22 }, () => pursuit.explain("queen:30")));
  assert.equal(queens.partial[0].lower.cops, queens.lower);
});

test("an endless list of moves is refused, and so are limits round an await", () => {
  assert.throws(() => impartial.moves("nim@99999999999"), { code: "too-large" });
  assert.throws(() => withLimits({}, async () => 0), TypeError);
});

test("an exception from the progress function stops the call", () => {
  const onProgress = () => assert.fail("enough");
  const count = () => gyges.perft(gyges.newGame("start"), 8);
  assert.throws(() => withLimits({ onProgress }, count), /enough/);
});

test("calls leave nothing behind, whether they succeed or fail", () => {
  const { exports } = instance();
  const round = () => {
    for (const [call] of FAILURES) thrownBy(call);
    pursuit.bestMove({ graph: graph.read("grid:4x4"), cops: 2 }, pursuit.start());
    impartial.winningMoves("cram@3x4 nim@2");
    gyges.bestMove(gyges.newGame("start"), { depth: 1 });
    thrownBy(() => withLimits({ memory: 200000 }, () => awale.solve(Array(12).fill(4))));
    forget();
  };
  // Small blocks fill the holes first, so where the last lands shows how much is in use.
  const highWater = () => {
    const blocks = Array.from({ length: 50000 }, () => exports.calloc(1, 8));
    blocks.forEach(exports.free);
    return Math.max(...blocks);
  };
  round();
  const before = highWater();
  for (let count = 0; count < 5; count++) round();
  assert.equal(highWater(), before);
});

test("a worker reports progress, can be aborted, and goes on with the next call", async () => {
  const [background, controller] = [new Background(), new AbortController()];
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  const endless = background.with(options).gyges.perft(gyges.newGame("start"), 8);
  const queued = background.with(options).pursuit.copNumber("cycle:4");
  const next = background.with().impartial.solve("nim@3,4,5");
  await Promise.all([endless, queued].map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.equal((await next).grundy, 2n);
  await assert.rejects(background.with(options).awale.solve([1]), { name: "AbortError" });
});

test("a worker's errors keep their class and what was proved", async () => {
  const background = new Background();
  const remote = background.with({ memory: 200000 });
  const error = await remote.awale.solve(Array(12).fill(4)).catch((thrown) => thrown);
  assert.ok(error instanceof CombgamesError && error.partial.length === error.upper);
  await assert.rejects(remote.impartial.solve(7), TypeError);
  const waiting = background.with().gyges.perft(gyges.newGame("start"), 8);
  background.close();
  await assert.rejects(waiting, /closed/);
});

test("the types serve a strict program", () => {
  const tsc = `${process.env.SOURCE}/examples/ffi/js/node_modules/.bin/tsc`;
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  assert.equal(String(execFileSync(tsc, [...flags, "typed.mts"])), "");
});

test("the manual's samples print what it says", () => {
  const manual = String(sourceFile("docs/javascript.md"));
  const samples = [...manual.matchAll(/```js\n([^`]*)```\n\n```text\n([^`]*)```/g)];
  assert.ok(samples.length >= 3);
  for (const [, input, output] of samples) {
    assert.equal(String(execFileSync("node", ["--input-type=module"], { input })), output);
  }
});

test("the package has the library's version", async () => {
  const { readFile } = await import("node:fs/promises");
  const described = JSON.parse(await readFile("node_modules/combgames/package.json", "utf8"));
  assert.equal(described.version, version());
});
