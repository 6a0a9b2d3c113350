/** A board of buttons. It is one stop of the Tab key, and the arrow keys move about in it. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** On the screen, where y grows downwards. */
export type Point = [x: number, y: number];

export const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest point that lies ahead, where a step aside costs more; or −1. */
export function nextPoint(points: Point[], [x, y]: Point, [dx, dy]: Point): number {
  let [best, least] = [-1, Infinity];
  points.forEach(([toX, toY], index) => {
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const cost = ahead + 4 * Math.abs((toX - x) * dy + (toY - y) * dx);
    if (ahead > 0.5 && cost < least) [best, least] = [index, cost];
  });
  return best;
}

function centreOf(spot: Element): Point {
  const { x, y, width, height } = spot.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

interface Props {
  label: string;
  class: string;
  children: ComponentChildren;
}

export function Spots({ label, class: name, children }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const last = useRef({ spot: null as HTMLElement | null, index: 0 });
  const spots = () => [...(board.current?.querySelectorAll<HTMLElement>("[data-spot]") ?? [])];

  function settle(): void {
    const all = spots();
    const { spot, index } = last.current;
    const current = spot?.isConnected ? spot : all[Math.min(index, all.length - 1)];
    for (const each of all) each.tabIndex = each === current ? 0 : -1;
    // A move may remove the very button that made it.
    const isLost = spot && !spot.isConnected && document.activeElement === document.body;
    if (isLost) current?.focus({ preventScroll: true });
  }
  useLayoutEffect(settle);

  function onFocusIn({ target }: FocusEvent): void {
    const index = spots().indexOf(target as HTMLElement);
    if (index < 0) return;
    last.current = { spot: target as HTMLElement, index };
    settle();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [direction, all] = [DIRECTIONS[event.key], spots()];
    if (direction === undefined || !all.includes(event.target as HTMLElement)) return;
    event.preventDefault();
    all[nextPoint(all.map(centreOf), centreOf(event.target as Element), direction)]?.focus();
  }

  return (
    <div ref={board} class={name} role="group" aria-label={label} {...{ onFocusIn, onKeyDown }}>
      {children}
    </div>
  );
}

/** The names whose condition holds, as a class attribute. */
export function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}
