/** The components that have a picture. Each turns clicks into a move, which the library judges. */
import { impartial } from "combgames";
import { useMemo } from "preact/hooks";
import { useWords } from "../shell/language.js";
import { classes } from "../shell/Spots.js";
import type { Part } from "./state.js";
import { words } from "./words.js";

export interface Props {
  part: Part;
  /** The first of two clicks. */
  chosen: number | null;
  hint: impartial.Move | null;
  onChoose: (spot: number | null) => void;
  onMove: (move: { after?: number[]; places?: number[] }) => void;
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function Matches({ part, chosen, hint, onChoose, onMove }: Props) {
  const say = useWords(words);
  const heap = Number(part.heaps[0]);
  const [kept = 0, beyond = 0] = hint?.after.map(Number) ?? [heap];

  function pick(match: number): void {
    if (!part.splits) {
      onMove({ after: [match] });
    } else if (chosen === null) {
      onChoose(match);
    } else {
      const sides = [Math.min(chosen, match), heap - 1 - Math.max(chosen, match)];
      onMove({ after: sides.includes(0) ? [Math.max(...sides)] : sides });
    }
  }

  return (
    <div class={classes({ matches: true, whole: !part.splits })}>
      {range(heap).map((match) => (
        <button
          key={match}
          data-spot={match + 1}
          class={classes({ hinted: match >= kept && match < heap - beyond })}
          aria-label={say.match(match + 1, heap)}
          aria-pressed={part.splits ? chosen === match : undefined}
          onClick={() => pick(match)}
        />
      ))}
    </div>
  );
}

/** What is written on the squares of Wythoff's board, by column and then by row. */
export type Marks = { losing: string[]; values: bigint[] | null } | undefined;

export function Queen({ part, hint, onMove, marks }: Props & { marks: Marks }) {
  const say = useWords(words);
  const [columns = 1, rows = 1] = part.origin.heaps.map((heap) => Number(heap) + 1);
  const reachable = useMemo(
    () => impartial.moves(part.notation).map((move) => move.after.join()),
    [part.notation],
  );
  return (
    <div class="cells chess" style={{ "--columns": columns }}>
      {range(rows * columns).map((cell) => {
        const [x, y] = [cell % columns, rows - 1 - Math.floor(cell / columns)];
        const square = `${x},${y}`;
        const [isQueen, isLosing] = [square === part.heaps.join(), marks?.losing.includes(square)];
        const value = marks?.values?.[x * rows + y];
        return (
          <button
            key={cell}
            data-spot={square}
            class={classes({
              dark: (x + y) % 2 === 0,
              queen: isQueen,
              possible: reachable.includes(square),
              losing: isLosing,
              hinted: square === hint?.after.join(),
            })}
            aria-label={[`(${square})`, isQueen && say.theQueen, isLosing && say.losing]
              .filter(Boolean)
              .join(", ")}
            onClick={() => onMove({ after: [x, y] })}
          >
            {isQueen ? "♛" : (value?.toString() ?? (isLosing && "×"))}
          </button>
        );
      })}
    </div>
  );
}

function cellName(row: number, column: number): string {
  const letter = (index: number) => String.fromCharCode(97 + index);
  return `${column >= 26 ? "a" : ""}${letter(column % 26)}${row + 1}`;
}

/** Chomp, Cram and Node Kayles. An eaten bar of Chomp has fewer columns than its picture. */
export function Cells({ part, chosen, hint, onChoose, onMove }: Props) {
  const say = useWords(words);
  const { rows = 0, columns = 0 } = part.origin.board ?? {};
  const { places = [], columns: present = 0 } = part.board ?? {};
  const [isChomp, isCram] = [part.game === "chomp", part.game === "cram"];

  function pick(place: number): void {
    if (!isCram || !places.includes(place)) onMove({ places: [place] });
    else if (chosen === null || chosen === place) onChoose(chosen === null ? place : null);
    else onMove({ places: [chosen, place] });
  }

  /** Which way the other half of its domino lies. */
  function halfAt(place: number): string {
    const [first, second] = part.covered.find((ends) => isCram && ends.includes(place)) ?? [];
    if (first === undefined || second === undefined) return "";
    const step = first + second - 2 * place;
    return Math.abs(step) === columns
      ? step > 0
        ? "to-south"
        : "to-north"
      : step > 0
        ? "to-east"
        : "to-west";
  }

  return (
    <div class={`cells ${isChomp ? "chocolate" : "tiles"}`} style={{ "--columns": columns }}>
      {range(rows * columns).map((cell) => {
        const [row, column] = [Math.floor(cell / columns), cell % columns];
        const place = column < present ? row * present + column : -1;
        const [isFree, isPoisoned] = [places.includes(place), isChomp && cell === 0];
        return (
          <button
            key={cell}
            data-spot={cellName(row, column)}
            class={`${classes({ free: isFree, hinted: hint?.places.includes(place) })} ${halfAt(place)}`}
            aria-label={`${cellName(row, column)}, ${isPoisoned ? say.poisoned : isFree ? say.free : say.gone}`}
            aria-pressed={isCram ? chosen === place : undefined}
            onClick={() => pick(place)}
          >
            {isPoisoned ? "☠" : isFree && <small>{cellName(row, column)}</small>}
          </button>
        );
      })}
    </div>
  );
}
