/** Components and moves in words. What a heap allows is read off the library's list of moves. */
import { impartial } from "combgames";
import { lookUp } from "../shell/language.js";
import { type Part, pictureOf, taken } from "./state.js";
import type { Words } from "./words.js";

const MOST_MOVES_READ = 2000;

export function nameOf(say: Words, { game }: impartial.Component): string {
  return game.startsWith("sub:") ? say.names.sub : (lookUp(say.names, game) ?? game);
}

/** The numbers of matches that a move can take from a heap. */
export function amountsOf({ notation }: impartial.Component): bigint[] {
  const amounts = new Set(impartial.moves(notation, { most: MOST_MOVES_READ }).map(taken));
  return [...amounts].sort((a, b) => Number(a - b));
}

export function allowedIn(say: Words, part: Part): string {
  const picture = pictureOf(part);
  if (impartial.moves(part.notation, { most: 1 }).length === 0) return say.stuck;
  if (picture === null) return say.unpictured;
  if (picture === "cells") return part.game === "cram" ? say.cram : say.nodekayles;
  if (picture !== "matches") return say[picture];
  if (part.game === "nim") return say.takeAny;
  const amounts = amountsOf(part);
  const takes = amounts.filter((amount) => amount > 0).map(String);
  const taking = takes.length === 0 ? "" : part.splits ? say.takeRun(takes) : say.take(takes);
  return amounts.includes(0n) ? `${taking} ${say.split}`.trim() : taking;
}

export function phraseOf(say: Words, move: impartial.Move, isTokens: boolean): string {
  const { before, after, places, text } = move;
  if (places.length > 0) return text.slice(text.lastIndexOf(" ") + 1);
  if (!isTokens || before.length > 1 || taken(move) === 0n) {
    const listed = (heaps: bigint[]) =>
      heaps.length === 1 ? heaps.join() : `(${heaps.join(", ")})`;
    return `${listed(before)} → ${after.length === 0 ? "∅" : listed(after)}`;
  }
  return (
    say.takes(taken(move), before.join()) + (after.length > 1 ? say.leaving(after.map(String)) : "")
  );
}
