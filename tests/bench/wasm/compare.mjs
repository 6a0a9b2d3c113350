// Times the JavaScript package beside the native programs: compare.mjs BUILD
// Each figure is the least of fifteen runs, and the native one is without the program's start.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

const build = process.argv[2];
const combgames = await import(pathToFileURL(`${build}/js/package/dist/index.js`));
const { awale, forget, gyges, impartial, oware, pursuit } = combgames;
await combgames.load();

const CASES = {
  "pursuit solve --graph torus:10x10 --cops 3": () => pursuit.solve("torus:10x10", { cops: 3 }),
  "pursuit solve --graph grid:30x30 --cops 2": () => pursuit.solve("grid:30x30", { cops: 2 }),
  "pursuit solve --graph knight:12": () => pursuit.solve("knight:12"),
  "impartial values 0.6 --from 131072 --upto 131072": () =>
    impartial.values("0.6", 2 ** 17, 2 ** 17),
  "impartial period 0.16": () => impartial.period("0.16"),
  "impartial solve cram@5x7": () => impartial.solve("cram@5x7"),
  "impartial quotient 0.4107 --upto 24": () => impartial.quotient("0.4107", 24),
  "awale solve 4,4,4,4,4,4,4,4,4,4,4": () => awale.solve(Array(11).fill(4)),
  "oware perft start 11": () => oware.perft(oware.newGame(), 11),
  "oware best start --depth 18": () => oware.bestMove(oware.newGame(), { depth: 18 }),
  "gyges perft start 3": () => gyges.perft(gyges.newGame("start"), 3),
  "gyges best start --depth 5": () => gyges.bestMove(gyges.newGame("start"), { depth: 5 }),
};

function milliseconds(work) {
  const times = Array.from({ length: 15 }, () => {
    forget();
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

function native(command) {
  const [game, ...words] = command.split(" ");
  return milliseconds(() => execFileSync(`${build}/bin/cbg-${game}`, [...words, "--threads", "1"]));
}

const start = native("awale solve 1");
for (const [command, work] of Object.entries(CASES)) {
  const [ours, theirs] = [milliseconds(work), native(command) - start];
  console.log(`${command}: ${ours.toFixed(1)} ms, native ${theirs.toFixed(1)} ms`);
}
