/** A game of heaps and boards as it is stored, and all that the library makes of it. */
import { impartial } from "combgames";
import { list, oneOf, record, text } from "../shell/shape.js";

export const MOST_COMPONENTS = 24;

/** Moves are in the library's notation. */
const shape = record({
  start: text(2000),
  misere: oneOf(true, false),
  human: oneOf("first", "second", "both"),
  moves: list(text(2000), 5000),
});

export type State = ReturnType<typeof shape>;

/** A component, with what its picture needs to know of the past. */
export interface Part extends impartial.Component {
  /** What it was at the start. */
  origin: impartial.Component;
  /** The places named by each move on it. */
  covered: number[][];
}

export interface Play {
  position: string;
  parts: Part[];
  last: impartial.Move | null;
  isOver: boolean;
}

export function playOf({ start, moves }: State): Play {
  const first = impartial.components(start);
  if (first.length === 0 || first.length > MOST_COMPONENTS) throw new RangeError();
  let parts = first.map((origin): Part => ({ ...origin, origin, covered: [] }));
  let [position, last] = [start, null as impartial.Move | null];
  for (const written of moves) {
    const { position: after, move } = impartial.play(position, written);
    const [components, before] = [impartial.components(after), parts];
    const added = components.length - before.length;
    parts = components.map((component, at) => {
      // Whatever the move has added or removed lies just after the component that moved.
      const from =
        at <= move.component + Math.min(added, 0) ? at : Math.max(at - added, move.component);
      const { origin, covered } = before[from] ?? { origin: component, covered: [] };
      return {
        ...component,
        origin,
        covered: from === move.component ? [...covered, move.places] : covered,
      };
    });
    [position, last] = [after, move];
  }
  return { position, parts, last, isOver: impartial.moves(position, { most: 1 }).length === 0 };
}

export function restore(stored: unknown): State {
  const state = shape(stored);
  playOf(state);
  return state;
}

/** How many tokens a move takes. */
export function taken({ before, after }: impartial.Move): bigint {
  const total = (heaps: bigint[]) => heaps.reduce((sum, heap) => sum + heap, 0n);
  return total(before) - total(after);
}

const MOST_MATCHES = 60;
const LONGEST_SIDE = 30;

/** How a component is shown. One without a picture is played from the list of moves. */
export function pictureOf({ origin }: Part): "matches" | "queen" | "chomp" | "cells" | null {
  const { game, heaps, hasTokens, board } = origin;
  if (board?.rows && board.columns <= LONGEST_SIDE) return game === "chomp" ? "chomp" : "cells";
  if (game === "wythoff" && heaps.every((heap) => heap < LONGEST_SIDE)) return "queen";
  return hasTokens && heaps.length === 1 && heaps.every((heap) => heap <= MOST_MATCHES)
    ? "matches"
    : null;
}
