import type { ComponentChildren, FunctionComponent } from "preact";
import type { Bilingual } from "./language.js";

export interface ViewProps<State> {
  state: State;
  setState: (state: State) => void;
}

/** One tab of the page. Its state is a stored format: see docs/playground.md before changing it. */
export interface Game<State = unknown> {
  id: string;
  /** SVG for a square from −1 to 1. */
  icon: ComponentChildren;
  words: Bilingual<{ title: string; tab: string; question: string; rules: string[] }>;
  initial: () => State;
  /** Checks what came from a link or from storage, moves included. It throws if that is unsound. */
  restore: (stored: unknown) => State;
  View: FunctionComponent<ViewProps<State>>;
}

/** The page hands a game only the states that it made itself, so it need not know their type. */
export function defineGame<State>(game: Game<State>): Game {
  return game as unknown as Game;
}
