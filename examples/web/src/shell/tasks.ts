/** Work in the background, tied to the life of a component. */
import { Background, CombgamesError, type Progress, type Remote } from "combgames";
import { useEffect, useState } from "preact/hooks";
import { pause } from "./motion.js";

/** The package's worker, bundled. build.mjs puts it here. */
declare const WORKER_SCRIPT: string;

const MEMORY_LIMIT = 768 << 20;

/** Aborting ends the worker and loses its tables, so work that is nearly done may finish. */
const GRACE_MILLISECONDS = 200;

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** Moves have a worker of their own, so that a long explanation does not hold up the game. */
const workers = {
  moves: new Background(() => new Worker(script)),
  insight: new Background(() => new Worker(script)),
};

type Outcome<T> =
  | { state: "running"; progress: Progress | null; cancel?: () => void }
  | { state: "done"; value: T }
  | { state: "failed"; error: unknown }
  | { state: "cancelled" };

export type Task<T> = (Outcome<T> | { state: "idle" }) & { retry: () => void };

export function valueOf<T>(task: Task<T>): T | undefined {
  return task.state === "done" ? task.value : undefined;
}

/** Starts the work afresh whenever `inputs` change, and not at all while they are false. */
export function useTask<T>(
  inputs: unknown[] | false,
  work: (remote: Remote) => Promise<T>,
  { worker = "moves", seconds }: { worker?: keyof typeof workers; seconds?: number } = {},
): Task<T> {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ key: string; outcome: Outcome<T> } | null>(null);
  const key = inputs && JSON.stringify([attempt, inputs]);

  useEffect(() => {
    if (key === false) return undefined;
    const controller = new AbortController();
    let isWanted = true;
    const report = (outcome: Outcome<T>) => {
      if (isWanted) setLatest({ key, outcome });
    };
    const cancel = () => controller.abort();
    const onProgress = (progress: Progress | null) =>
      report({ state: "running", progress, cancel });
    const { signal } = controller;
    onProgress(null);
    work(workers[worker].with({ signal, seconds, memory: MEMORY_LIMIT, onProgress })).then(
      (value) => report({ state: "done", value }),
      (error: unknown) =>
        report(signal.aborted ? { state: "cancelled" } : { state: "failed", error }),
    );
    return () => {
      isWanted = false;
      setLatest(null);
      setTimeout(cancel, GRACE_MILLISECONDS);
    };
  }, [key]);

  const retry = () => setAttempt(attempt + 1);
  if (key === false) return { state: "idle", retry };
  return {
    ...(latest?.key === key ? latest.outcome : { state: "running", progress: null }),
    retry,
  };
}

/** For `catch`: the partial answer of a call that a limit stopped. */
export function partialOf(error: unknown): unknown {
  if (error instanceof CombgamesError && error.partial !== null) return error.partial;
  throw error;
}

/**
 * Plays the computer's move once it is known and the board is still. A pause sets it apart from the
 * player's move, unless it opens the game.
 */
export function useReply<T>(
  task: Task<T>,
  isStill: boolean,
  isFirst: boolean,
  play: (move: T) => void,
): void {
  const move = isStill ? valueOf(task) : undefined;
  useEffect(() => {
    if (move === undefined) return undefined;
    const timer = setTimeout(() => play(move), pause(isFirst ? 0 : 350));
    return () => clearTimeout(timer);
  }, [move]);
}

/** A value that belongs to one state of the game, such as a selection, and goes when that does. */
export function usePassing<T>(state: unknown, initial: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ state, value: initial });
  return [held.state === state ? held.value : initial, (value) => setHeld({ state, value })];
}
