// Each game, against the reference tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { awale, graph, gyges, impartial, oware, pursuit } from "combgames";
import { every, rows, sourceFile } from "./support.mjs";

test("pursuit under each variant", () => {
  for (const row of every(9, rows("pursuit-variants")).filter((each) => each.graph.length < 20)) {
    const [given, options] = [{ text: row.graph }, { rules: row.variant }];
    const { cops, captureTime } = pursuit.solve(given, options);
    assert.deepEqual([cops, captureTime], [Number(row.cop_number), Number(row.capture_time)]);
    assert.equal(pursuit.copNumber(given, options), cops);
    assert.equal(pursuit.copsWin(given, cops - 1, options), false);
  }
});

test("the other questions of pursuit", () => {
  for (const { graph: text, measure, cops, value } of rows("pursuit-measures")) {
    const found = pursuit[measure]({ text }, { cops: Number(cops) });
    assert.ok(Math.abs((found.damage ?? found.expectedTime) - value) < 1e-5);
  }
  assert.deepEqual(pursuit.census("DhC\n\nDhc\nIheA@GUAo"), [1, 2, 3]);
  const best = pursuit.throttle("path:9");
  assert.equal(best.cops + best.captureTime, 4);
  const [{ lower }] = pursuit.explain("petersen");
  assert.deepEqual([lower.argument, lower.text], ["girth", "girth 5 and least degree 3"]);
  const proof = pursuit.strategy("petersen");
  assert.deepEqual(pursuit.verify("petersen", proof), { valid: true, captureTime: 1, flaw: null });
  assert.ok(pursuit.verify("grid:4x4", sourceFile("tests/data/pursuit-strategy-1.txt")).valid);
  assert.equal(pursuit.strategy("petersen", { cops: 2 }), null);
});

test("graph files, and graphs as data", () => {
  for (const row of rows("graph-files").filter((each) => each.may_refuse === "no")) {
    const text = sourceFile(`tests/data/graphs/cases/${row.file}`);
    const read = graph.read({ text, fileName: row.file, format: row.flags.split(" ")[1] });
    const found = [read.vertexCount, read.edges.length, pursuit.copNumber(read)];
    assert.deepEqual(found, [row.vertices, row.edges, row.cop_number].map(Number), row.file);
    assert.deepEqual(graph.read(read).labels, read.labels);
    assert.equal(graph.layout(read).length, graph.size(read).vertexCount);
  }
  assert.equal(
    graph.format({
      edges: [
        [0, 1],
        [1, 2],
        [2, 3],
        [3, 4],
      ],
    }),
    "DhC",
  );
  assert.equal(
    pursuit.copNumber({
      edges: [
        [1, 0],
        [2, 0],
      ],
      directed: true,
    }),
    2,
  );
  assert.match(pursuit.svg({ edges: [[0, 1]], labels: ["Zoé", "<b>"] }), /Zoé[^]*&lt;b/);
});

test("perfect play lasts the capture time", () => {
  for (const rules of ["plain", "lazy", "attack"]) {
    const game = { graph: "grid:4x5", cops: 2, rules };
    let [position, turns] = [pursuit.start(), 0];
    while (position.stage !== "captured") {
      const [move, legal] = [pursuit.bestMove(game, position), pursuit.moves(game, position)];
      assert.ok(move.every((to, piece) => legal[piece].includes(to)));
      if (position.stage === "place-robber") {
        const longest = Math.max(...pursuit.turnsFrom(game, position.cops));
        assert.equal(longest, pursuit.turnsLeft(game, position));
      }
      turns += position.stage === "move-cops";
      position = pursuit.play(game, position, move);
    }
    assert.equal(turns, pursuit.solve(game.graph, { cops: 2, rules }).captureTime);
  }
});

test("the two ghosts", () => {
  for (const row of rows("pursuit-grid").slice(0, 40)) {
    const grid = { width: Number(row.m) + 1, height: Number(row.n) + 1 };
    const route = pursuit.longestRoute(grid);
    const { phase, captured } = pursuit.chase(grid, route);
    assert.deepEqual([phase, captured], [Number(row.worst_phases), true]);
    assert.equal(Math.max(...pursuit.phasesLeft(grid)), phase);
  }
});

test("impartial values, periods and misère play", () => {
  for (const row of every(3, rows("impartial-hexadecimal"))) {
    assert.equal(impartial.values(row.code, 29).join(), row.first30);
  }
  for (const row of every(15, rows("impartial-misere"))) {
    const position = `${row.game}@${row.position}`;
    assert.equal(impartial.solve(position, { misere: true }).winning, row.misere_outcome === "N");
    assert.equal(impartial.solve(position).grundy, BigInt(row.normal_value));
  }
  assert.deepEqual(impartial.period("kayles"), { preperiod: 71, period: 12, saltus: 0 });
  assert.deepEqual(impartial.genus("kayles@5"), { grundy: 4n, exponents: [1n, 4n, 6n] });
  assert.equal(impartial.quotient("0.75").order, 8);
  assert.deepEqual(impartial.losing("wythoff@2,2").map(String), ["0,0", "1,2", "2,1"]);
  assert.deepEqual(impartial.table("nim@1,1"), [0n, 1n, 1n, 0n]);
});

test("heaps have 64 bits", () => {
  const most = 2n ** 64n - 1n;
  const { grundy, move } = impartial.solve(`nim@${most},1`);
  assert.deepEqual([grundy, move.before, move.after], [most - 1n, [most], [1n]]);
  assert.deepEqual(impartial.values("matches", most, most), [3n]);
  assert.equal(impartial.moves(`nim@${most}`, { most: 300 }).length, 300);
});

test("a move can be given in each of its forms", () => {
  const position = "0.F6@7 wythoff@2,1 cram@2x2 geography@0-1,1-2";
  const winning = impartial.winningMoves(position).map((move) => move.text);
  for (const move of impartial.moves(position)) {
    const after = impartial.play(position, move);
    assert.deepEqual(after, impartial.play(position, move.text));
    assert.deepEqual(after.move, move);
    assert.equal(impartial.solve(after.position).winning, !winning.includes(move.text));
  }
  const [, wythoff, cram, geography] = impartial.components(position);
  assert.deepEqual([wythoff.game, wythoff.heaps, cram.board.rows], ["wythoff", [2n, 1n], 2]);
  assert.deepEqual(geography.board.edges, [
    [0, 1],
    [1, 2],
  ]);
  assert.ok(impartial.solve(impartial.play("mock-turtles@0", "turn 0").position).terminal);
});

test("a rule function", () => {
  function* kayles(heap) {
    for (const rest of [heap - 1n, heap - 2n]) {
      for (let left = 0n; left <= rest; left++) yield [left, rest - left];
    }
  }
  const values = Array.from({ length: 25 }, (_, n) => impartial.solveRules(kayles, [n]).grundy);
  assert.deepEqual(values, impartial.values("kayles", 24));
  const asksAgain = (heap) => (heap ? [[impartial.solve("cram@2x2").grundy]] : []);
  assert.equal(impartial.solveRules(asksAgain, [5]).grundy, 1n);
  assert.throws(() => impartial.solveRules(() => [[1n / 0n]], [1]), RangeError);
});

test("awalé solitaire", () => {
  const start = [4, 4, 4, 4, 4, 4];
  const { count, moves } = awale.solve(start);
  assert.deepEqual([count, moves.length, awale.priority(start).length], [1n, 28, 29]);
  assert.deepEqual(awale.play("4,4,4,4,4,4", moves), [0, 0, 0, 0, 0, 0]);
  assert.deepEqual(awale.hint(start), { move: moves[0], length: 28 });
  assert.deepEqual(awale.pits(start)[2], { seeds: 4, quota: 4, kind: "winning" });
  assert.deepEqual(awale.sowing(start, 2), [3, 4, 5, 6]);
  assert.equal(awale.solve(start, { overshoot: false }).moves, null);
});

test("oware", () => {
  for (const row of every(20, rows("oware-positions"))) {
    const game = oware.newGame(row.fen);
    assert.equal(game.moves.join("") || "-", row.legal);
    assert.equal(oware.perft(game, 4), BigInt(row.perft4));
    for (const [index, move] of game.moves.entries()) {
      const after = oware.play(game, move);
      assert.equal(after.position, row.after.split(" ")[index]);
      assert.deepEqual(oware.steps(game, move).at(-1).houses, after.houses);
      assert.deepEqual(oware.undo(after), game);
    }
  }
  const row = rows("oware-endgames").find((each) => each.seeds === "6");
  const known = { value: Number(row.value), low: Number(row.low), high: Number(row.high) };
  assert.deepEqual(oware.endgame(oware.newGame(row.fen)), known);
  const stored = oware.readGame(sourceFile("tests/data/oware-game.ogn"));
  assert.deepEqual([stored.state, oware.check(stored, "A").name], ["north won", "game-over"]);
  assert.match(oware.setTag(stored, "South", "Zoé").record, /\[South "Zoé"\]/);
});

test("Gygès", () => {
  for (const row of every(40, rows("gyges-positions"))) {
    assert.equal(gyges.newGame(`${row.board} ${row.side}`).moves.length, Number(row.moves));
  }
  const puzzle = gyges.newGame("000212/300300/000001/000010/000010/032023 N");
  assert.deepEqual(gyges.prove(puzzle, 3), { plies: 3, moves: ["66-45=54"] });
  assert.equal(gyges.bestMove(puzzle, { depth: 3 }).move, "66-45=54");
  assert.deepEqual([gyges.path(puzzle, "66-45=54").drop, puzzle.pieces[66]], ["54", 3]);
  assert.equal(gyges.check(puzzle, "14-24").name, "wrong-row");
  let game = gyges.setUp(gyges.newGame(), "321123");
  game = gyges.setUp(game, gyges.bestSetup(game, { level: 1 }));
  assert.equal(gyges.perft(game, 1), BigInt(game.moves.length));
  assert.deepEqual(gyges.undo(gyges.play(game, game.moves[0])), game);
  const stored = gyges.readGame(sourceFile("tests/data/gyges-record-2.txt"));
  assert.deepEqual(gyges.setPlayer(stored, "north", 2).players, { south: 4, north: 2 });
  assert.match(gyges.svg(stored), /<svg/);
});
