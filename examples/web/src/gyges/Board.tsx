/** The board: a grid of buttons, under a drawing of the pieces and of a move's path. */
import type { gyges } from "combgames";
import { words as duelWords } from "../duel/words.js";
import { useWords } from "../shell/language.js";
import { classes, type Point, Spots } from "../shell/Spots.js";
import { words } from "./words.js";

/** The pieces at rest, and one that slides. Its `key` changes when another takes its place. */
export interface Frame {
  pieces: Record<string, number>;
  moving?: { key: string; square: string; rings: number };
}

interface Props {
  frame: Frame;
  isTurned: boolean;
  chosen: string[];
  possible: string[];
  path: gyges.Path | null;
  isHint: boolean;
  onPick: (square: string) => void;
}

const NUMBERS = [1, 2, 3, 4, 5, 6];

/** In reading order, as South sees them. */
const SQUARES = [
  "B",
  ...NUMBERS.toReversed().flatMap((row) => NUMBERS.map((column) => `${row}${column}`)),
  "A",
];

function centreOf(square: string, isTurned: boolean): Point {
  const goals: Record<string, Point | undefined> = { A: [3, 7.5], B: [3, 0.5] };
  const [x, y] = goals[square] ?? [Number(square[1]) - 0.5, 7.5 - Number(square[0])];
  return isTurned ? [6 - x, 8 - y] : [x, y];
}

function Piece({ at: [x, y], rings }: { at: Point; rings: number }) {
  return (
    <g class={`piece rings-${rings}`} style={{ transform: `translate(${x}px, ${y}px)` }}>
      <circle class="body" r="0.36" />
      {[0.29, 0.19, 0.09].slice(0, rings).map((radius) => (
        <circle key={radius} r={radius} />
      ))}
    </g>
  );
}

export function Board({ frame, isTurned, chosen, possible, path, isHint, onPick }: Props) {
  const [say, { sides }] = [useWords(words), useWords(duelWords)];
  const { pieces, moving } = frame;
  const at = (square: string) => centreOf(square, isTurned);
  const line = (squares: string[]) => squares.map((square) => at(square).join()).join(" ");
  const goals: Record<string, string | undefined> = {
    A: say.goalOf(sides.north),
    B: say.goalOf(sides.south),
  };
  return (
    <Spots label={say.board} class="wood squares">
      {(isTurned ? SQUARES.toReversed() : SQUARES).map((square) => {
        const name = goals[square] ?? say.square(square, pieces[square] ?? 0);
        const isPossible = possible.includes(square);
        return (
          <button
            key={square}
            data-spot={square}
            class={classes({ goal: goals[square], possible: isPossible })}
            aria-label={isPossible ? `${name}, ${say.possible}` : name}
            aria-pressed={chosen.includes(square)}
            onClick={() => onPick(square)}
          >
            <small aria-hidden="true">{goals[square] ?? square}</small>
          </button>
        );
      })}
      <svg viewBox="0 0 6 8" aria-hidden="true">
        <marker id="arrow" viewBox="-1 -1 2 2" markerWidth="4" markerHeight="4" orient="auto">
          <path d="M-1-1L1 0-1 1z" />
        </marker>
        {Object.entries(pieces).map(([square, rings]) => (
          <Piece key={square} at={at(square)} rings={rings} />
        ))}
        {path && (
          <g class={classes({ path: true, hint: isHint })}>
            <polyline points={line(path.squares)} />
            {path.drop && (
              <polyline class="drop" points={line([...path.squares.slice(-1), path.drop])} />
            )}
          </g>
        )}
        {moving && <Piece key={moving.key} at={at(moving.square)} rings={moving.rings} />}
      </svg>
    </Spots>
  );
}
