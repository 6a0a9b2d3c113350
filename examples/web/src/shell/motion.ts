import { useEffect, useState } from "preact/hooks";

/** No time at all for someone who has asked for less motion. */
export function pause(milliseconds: number): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : milliseconds;
}

const LONGEST_MILLISECONDS = 3000;

/**
 * Shows the frames of a move in turn. The move has already been played, and gave the state that
 * `show` is told of; so a reload loses nothing, and any other change of state ends the animation.
 */
export function useFrames<Frame>(
  state: unknown,
  milliseconds: number,
): [Frame | undefined, (after: unknown, frames: Frame[]) => void] {
  const [shown, setShown] = useState({ state, frames: [] as Frame[], index: 0 });
  const frame = shown.state === state ? shown.frames[shown.index] : undefined;
  useEffect(() => {
    if (frame === undefined) return undefined;
    const each = Math.min(milliseconds, LONGEST_MILLISECONDS / shown.frames.length);
    const timer = setTimeout(() => setShown({ ...shown, index: shown.index + 1 }), each);
    return () => clearTimeout(timer);
  }, [shown, frame]);
  return [
    frame,
    (after, frames) => setShown({ state: after, frames: pause(1) ? frames : [], index: 0 }),
  ];
}
