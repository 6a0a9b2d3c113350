/**
 * A drawing in which points are picked. There may be thousands, so they are not buttons: the
 * pointer picks the nearest, and the keyboard moves one cursor.
 */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DIRECTIONS, nextPoint, type Point } from "../shell/Spots.js";

/** What the arrow keys do. */
export type Keys =
  /** They move the cursor over the points as they lie. */
  | { mode: "roam" }
  /** They move it through a list. */
  | { mode: "cycle"; among: number[] }
  /** They pick the point next to `home` at once. */
  | { mode: "step" };

interface Props {
  label: string;
  points: Point[];
  extent: Point;
  keys: Keys;
  /** Where the cursor goes whenever this or `turn` changes. */
  home: number;
  turn: unknown;
  describe: (point: number) => string;
  onPick: (point: number) => void;
  /** Hears of each further point that a pressed mouse passes over. */
  onDrag?: (point: number) => void;
  children: ComponentChildren;
}

const MARGIN = 0.3;
const LEAST_PIXELS_APART = 14;

export function PointBoard(props: Props) {
  const { points, keys, home, turn, onPick, onDrag } = props;
  const [moved, setMoved] = useState({ home, turn, cursor: home });
  const cursor = moved.home === home && moved.turn === turn ? moved.cursor : home;
  const setCursor = (point: number) => setMoved({ home, turn, cursor: point });
  const [x, y] = points[cursor] ?? [0, 0];
  const [width, height] = [props.extent[0] + 2 * MARGIN, props.extent[1] + 2 * MARGIN];

  function onKeyDown(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (direction === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (direction === undefined) {
      onPick(keys.mode === "step" ? home : cursor);
    } else if (keys.mode === "cycle") {
      const next = keys.among.indexOf(cursor) + direction[0] + direction[1];
      setCursor(keys.among.at(next % keys.among.length) ?? home);
    } else if (keys.mode === "roam") {
      const next = nextPoint(points, [x, y], direction);
      if (next >= 0) setCursor(next);
    } else {
      const [toX, toY] = [x + direction[0], y + direction[1]];
      const next = points.findIndex((point) => point[0] === toX && point[1] === toY);
      if (next >= 0) onPick(next);
    }
  }

  function pointed({ clientX, clientY, currentTarget }: MouseEvent): number {
    const fromScreen = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const at = new DOMPoint(clientX, clientY).matrixTransform(fromScreen);
    const distances = points.map((point) => Math.hypot(point[0] - at.x, point[1] - at.y));
    const least = Math.min(...distances);
    return least < 0.75 ? distances.indexOf(least) : -1;
  }

  function press(event: MouseEvent, act: (point: number) => void, isNew = false): void {
    const point = pointed(event);
    if (point < 0 || (isNew && point === cursor)) return;
    if (keys.mode === "roam") setCursor(point);
    act(point);
  }

  // A finger scrolls the page, so only a mouse paints. A tap still comes as a mouse's press.
  return (
    <div class="arcade">
      <svg
        viewBox={`${-0.5 - MARGIN} ${-0.5 - MARGIN} ${width} ${height}`}
        style={{
          minWidth: `${width * LEAST_PIXELS_APART}px`,
          minHeight: `${height * LEAST_PIXELS_APART}px`,
        }}
        role="application"
        aria-label={props.label}
        tabindex={0}
        onKeyDown={onKeyDown}
        onMouseDown={(event) => event.button === 0 && press(event, onPick)}
        onMouseMove={(event) => onDrag && event.buttons === 1 && press(event, onDrag, true)}
      >
        {props.children}
        <rect class="cursor" x={x - 0.48} y={y - 0.48} width="0.96" height="0.96" rx="0.2" />
      </svg>
      <p class="unseen" aria-live="polite">
        {props.describe(cursor)}
      </p>
    </div>
  );
}
