/** Who wins and why: the binary sum, and the values and losing heaps of each game. */
import type { impartial, Remote } from "combgames";
import { bilingual, useWords } from "../shell/language.js";
import { Working } from "../shell/Layout.js";
import { classes } from "../shell/Spots.js";
import { useTask, valueOf } from "../shell/tasks.js";
import { nameOf, phraseOf } from "./phrases.js";
import type { Play } from "./state.js";
import { words as heapWords } from "./words.js";

const words = bilingual(
  {
    title: "Who wins, and how",
    winning: "The player to move can force a win.",
    losing: "The player to move loses against perfect play.",
    winningMoves: "Winning moves:",
    sumTitle: "The binary sum",
    sumHelp:
      "Each part has a Grundy value: it plays like a Nim heap of that size. Write the values in " +
      "binary. The player to move loses exactly when every column has an even number of ones.",
    part: "Part",
    value: "Value",
    binary: "In binary",
    odd: "Odd columns",
    mend: (from: bigint, to: bigint) =>
      `To make every column even, change the value ${from} (${from.toString(2)}) into ${to} (${to.toString(2)}).`,
    misere: "Grundy values do not decide misère play, so there is no binary sum.",
    values: (game: string) => `${game}: the value of each heap`,
    losingHeaps: (game: string) => `${game}: the losing heaps`,
    heap: (heap: number) => `Heap of ${heap}`,
    key: "A framed heap, on its own, loses for the player to move.",
    queenKey: "On the board, a framed square loses for the player to move.",
    period: ({ preperiod, period, saltus }: impartial.Period) =>
      `From the heap of ${preperiod} on, the values repeat with period ${period}` +
      (saltus ? `, each time ${saltus} higher.` : "."),
    noPeriod: "No period is proved among the first 65,536 heaps.",
  },
  {
    title: "Qui gagne, et comment",
    winning: "Le joueur qui a le trait peut gagner à coup sûr.",
    losing: "Le joueur qui a le trait perd contre un jeu parfait.",
    winningMoves: "Coups gagnants :",
    sumTitle: "La somme binaire",
    sumHelp:
      "Chaque composante a une valeur de Grundy : elle se joue comme un tas de Nim de cette taille. " +
      "Écrivons-les en binaire. Qui a le trait perd quand chaque colonne a un nombre pair de 1.",
    part: "Composante",
    value: "Valeur",
    binary: "En binaire",
    odd: "Colonnes impaires",
    mend: (from, to) =>
      `Pour rendre les colonnes paires, changez la valeur ${from} (${from.toString(2)}) en ${to} (${to.toString(2)}).`,
    misere: "Les valeurs de Grundy ne décident pas du jeu misère : il n’y a pas de somme binaire.",
    values: (game) => `${game} : la valeur de chaque tas`,
    losingHeaps: (game) => `${game} : les tas perdants`,
    heap: (heap) => `Tas de ${heap}`,
    key: "Un tas encadré, s’il est seul, est perdant pour qui a le trait.",
    queenKey: "Sur l’échiquier, une case encadrée est perdante pour qui a le trait.",
    period: ({ preperiod, period, saltus }) =>
      `À partir du tas de ${preperiod}, les valeurs se répètent avec la période ${period}` +
      (saltus ? `, augmentées chaque fois de ${saltus}.` : "."),
    noPeriod: "Aucune période n’est prouvée parmi les 65 536 premiers tas.",
  },
);

const MOST_MOVES = 8;
const HEAPS_SHOWN = { least: 23, most: 63 };
const PERIOD_SOUGHT = 2 ** 16;

async function verdictOf(remote: Remote, { position, parts }: Play, misere: boolean) {
  const { solve, winningMoves, play } = remote.impartial;
  const valueFor = async (text: string) => (await solve(text, { grundy: true })).grundy ?? 0n;
  const { winning } = await solve(position, { misere });
  const moves = await winningMoves(position, { misere, most: MOST_MOVES });
  if (misere) return { winning, moves, sum: null };
  const values = await Promise.all(parts.map((part) => valueFor(part.notation)));
  const [move] = moves;
  const moved = move && parts[move.component];
  const to =
    moved && (await valueFor((await play(moved.notation, { ...move, component: 0 })).position));
  return { winning, moves, sum: { values, total: await valueFor(position), to } };
}

function Verdict({ play, misere }: { play: Play; misere: boolean }) {
  const [say, heaps] = [useWords(words), useWords(heapWords)];
  const task = useTask([play.position, misere], (remote) => verdictOf(remote, play, misere), {
    worker: "insight",
  });
  const verdict = valueOf(task);
  if (verdict === undefined) return <Working task={task} />;
  const { winning, moves, sum } = verdict;
  const moved = moves[0]?.component ?? -1;
  const width = Math.max(...(sum?.values ?? []).map((value) => value.toString(2).length), 1);
  const bits = (value: bigint) =>
    Array.from(value.toString(2).padStart(width, "0"), (bit, at) => {
      const isOdd = (((sum?.total ?? 0n) >> BigInt(width - 1 - at)) & 1n) === 1n;
      return (
        <span key={at} class={classes({ odd: isOdd })}>
          {bit}
        </span>
      );
    });
  const phrase = (move: impartial.Move) =>
    phraseOf(heaps, move, play.parts[move.component]?.hasTokens ?? false);

  return (
    <div class="finding">
      <strong>{winning ? say.winning : say.losing}</strong>
      {moves.length > 0 && (
        <p>
          <b>{say.winningMoves}</b> {moves.map(phrase).join(" · ")}
        </p>
      )}
      <h3>{say.sumTitle}</h3>
      <p class="quiet">{sum ? say.sumHelp : say.misere}</p>
      {sum && (
        <table class="binary">
          <thead>
            <tr>
              <th>{say.part}</th>
              <th>{say.value}</th>
              <th>{say.binary}</th>
            </tr>
          </thead>
          <tbody>
            {play.parts.map((part, at) => (
              <tr key={at}>
                <th scope="row">
                  {at === moved && "▸ "}
                  {nameOf(heaps, part)} {part.heaps.join(", ")}
                </th>
                <td>{String(sum.values[at])}</td>
                <td>{bits(sum.values[at] ?? 0n)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{say.odd}</th>
              <td>{String(sum.total)}</td>
              <td>{bits(sum.total)}</td>
            </tr>
          </tfoot>
        </table>
      )}
      {sum?.to !== undefined && <p>{say.mend(sum.values[moved] ?? 0n, sum.to)}</p>}
    </div>
  );
}

async function sequenceOf(remote: Remote, game: string, last: number, misere: boolean) {
  const losing = (await remote.impartial.losing(`${game}@${last}`, { misere })).flat().map(Number);
  if (misere) return { losing, values: null, period: null };
  const values = await remote.impartial.values(game, last);
  return { losing, values, period: await remote.impartial.period(game, PERIOD_SOUGHT) };
}

function Sequence({
  part,
  last,
  misere,
}: {
  part: impartial.Component;
  last: number;
  misere: boolean;
}) {
  const [say, name] = [useWords(words), nameOf(useWords(heapWords), part)];
  const task = useTask(
    [part.game, last, misere],
    (remote) => sequenceOf(remote, part.game, last, misere),
    { worker: "insight" },
  );
  const found = valueOf(task);
  if (found === undefined) return <Working task={task} />;
  const { losing, values, period } = found;
  return (
    <div class="finding">
      <h3>{values ? say.values(name) : say.losingHeaps(name)}</h3>
      <dl class="sequence">
        {Array.from({ length: last + 1 }, (_, heap) => (
          <div key={heap} class={classes({ losing: losing.includes(heap) })} title={say.heap(heap)}>
            <dt>{heap}</dt>
            <dd>{values ? String(values[heap]) : losing.includes(heap) ? "×" : "·"}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        {say.key} {values && (period ? say.period(period) : say.noPeriod)}
      </p>
    </div>
  );
}

export function Explanation({ play, misere }: { play: Play; misere: boolean }) {
  const say = useWords(words);
  const heaps = play.parts.filter((part) => part.hasTokens && part.heaps.length === 1);
  const largest = Math.max(...heaps.map((part) => Number(part.origin.heaps[0])), HEAPS_SHOWN.least);
  const games = new Map(heaps.map((part) => [part.game, part]));
  return (
    <section class="card explanation" aria-label={say.title}>
      <h2>{say.title}</h2>
      <Verdict play={play} misere={misere} />
      {[...games].map(([game, part]) => (
        <Sequence
          key={game}
          part={part}
          last={Math.min(largest, HEAPS_SHOWN.most)}
          misere={misere}
        />
      ))}
      {play.parts.some((part) => part.game === "wythoff") && <p class="quiet">{say.queenKey}</p>}
    </section>
  );
}
