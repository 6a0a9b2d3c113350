/** Games in the browser's storage and in links. Both hold a state as JSON, under a version. */
import { withLimits } from "combgames";
import { base64Of, bytesOfBase64 } from "./files.js";
import type { Game } from "./game.js";

const VERSION = 1;

export type Problem = "badLink" | "laterLink" | "badSave" | "notSaved";

function keyOf(name: string): string {
  return `combgames/${VERSION}/${name}`;
}

/** Storage may be forbidden, as in some private windows. */
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Whether it was stored. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}

export function hashOf(game: Game, state: unknown): string {
  const packed = base64Of(new TextEncoder().encode(JSON.stringify(state)));
  const urlSafe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${game.id}/${VERSION}/${urlSafe}`;
}

/** Runs the library on the page's own thread, on input that may be huge. */
export function briskly<T>(work: () => T): T {
  return withLimits({ seconds: 1, memory: 32 << 20 }, work);
}

function restored(game: Game, json: () => string): unknown {
  try {
    return briskly(() => game.restore(JSON.parse(json())));
  } catch {
    return undefined;
  }
}

/** The state of a link, or else the saved one, or else a new one; and what was wrong on the way. */
export function opening(game: Game, hash: string): { state: unknown; problem: Problem | null } {
  const [id, version, packed = ""] = hash.slice(1).split("/");
  let problem: Problem | null = hash.length > 1 && id !== game.id ? "badLink" : null;
  if (version !== undefined) {
    const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
    const isOurs = id === game.id && version === String(VERSION);
    const state = isOurs && restored(game, () => new TextDecoder().decode(bytesOfBase64(base64)));
    if (state) return { state, problem: null };
    problem = Number(version) > VERSION ? "laterLink" : "badLink";
  }
  const saved = recall(game.id);
  const state = saved === null ? game.initial() : restored(game, () => saved);
  return state ? { state, problem } : { state: game.initial(), problem: problem ?? "badSave" };
}
