/** The things on a board. Many of a kind are one path, so that a large board stays quick. */
import type { Point } from "../shell/Spots.js";
import { type Arena, cellsOf } from "./state.js";

const MOST_LABELS = 60;
const MOST_NUMBERS = 1600;
const LONGEST_LABEL = 12;

export function Dots({ points, class: name }: { points: Point[]; class: string }) {
  return <path class={name} d={points.map((point) => `M${point.join()}h0`).join("")} />;
}

/** Neighbouring walls are joined by a thick line, which is drawn twice to get its outline. */
export function Walls({ cells }: { cells: Point[] }) {
  const isWall = new Set(cells.map(String));
  const strokes = cells.map(([x, y]) => {
    const [right, down] = [isWall.has(`${x + 1},${y}`), isWall.has(`${x},${y + 1}`)];
    const inside = right && down && isWall.has(`${x + 1},${y + 1}`) ? `M${x},${y}l1,1` : "";
    return `M${x},${y}h${Number(right)}M${x},${y}v${Number(down)}${inside}`;
  });
  return (
    <g class="walls">
      <path d={strokes.join("")} />
      <path d={strokes.join("")} />
    </g>
  );
}

/** An edge that would run through other cells is bent, and an arc has a head. */
function edgePath([x, y]: Point, [toX, toY]: Point, mayBend: boolean, isArc: boolean): string {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  if (mayBend && length > 1.5 && (dx === 0 || dy === 0)) {
    return `M${x},${y}Q${(x + toX) / 2 - 0.6 * dy},${(y + toY) / 2 + 0.6 * dx} ${toX},${toY}`;
  }
  const tip = `M${toX - 0.2 * dx},${toY - 0.2 * dy}`;
  const barb = (side: number) => `${tip}l${side * dy - 0.2 * dx},${-side * dx - 0.2 * dy}`;
  return `M${x},${y}L${toX},${toY}${isArc ? barb(0.12) + barb(-0.12) : ""}`;
}

export function Edges(props: Pick<Arena, "points" | "edges"> & Partial<Arena>) {
  const { points, edges, hasCells = false, isDirected = false } = props;
  const paths = edges.map(([from, to]) =>
    edgePath(points[from] ?? [0, 0], points[to] ?? [0, 0], hasCells, isDirected),
  );
  return <path class="edges" d={paths.join("")} />;
}

export function Scenery({ arena }: { arena: Arena }) {
  const { points, labels, extent, hasWalls, hasCells } = arena;
  const isFloor = new Set(points.map(String));
  const shortened = (label = "") =>
    label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
  return (
    <g class={hasWalls ? "maze" : "network"}>
      <Edges {...arena} />
      {hasWalls && (
        <Walls cells={cellsOf(...extent).filter((cell) => !isFloor.has(String(cell)))} />
      )}
      <Dots class="pellets" points={points} />
      {!hasCells &&
        points.length <= MOST_LABELS &&
        points.map(([x, y], at) => (
          <text key={at} class="label" x={x} y={y + 0.58}>
            {shortened(labels[at])}
          </text>
        ))}
    </g>
  );
}

/** For each vertex, how long Pac-Man lasts: null for ever, and undefined where it is not asked. */
export type Lasting = (number | null | undefined)[];

/** Size says what colour does, for a board too large for numbers. */
export function LastingMap(props: { points: Point[]; lasting: Lasting; robber: number | null }) {
  const { points, lasting, robber } = props;
  const longest = Math.max(1, ...lasting.map((turns) => turns ?? 0));
  return (
    <g class="map">
      {points.map(([x, y], at) => {
        const turns = lasting[at];
        if (turns === undefined || turns === 0) return null;
        const aside = at === robber ? 0.45 : 0;
        const share = turns === null ? 1 : turns / longest;
        const fill = turns === null ? "#fff" : `hsl(${5 + 145 * share} 80% 70%)`;
        if (points.length > MOST_NUMBERS) {
          return <circle key={at} cx={x} cy={y} r={0.1 + 0.35 * share} fill={fill} />;
        }
        return (
          <g key={at} transform={`translate(${x + aside} ${y - aside})`}>
            <circle r={0.24 + 0.08 * share} fill={fill} />
            <text y="0.11">{turns ?? "∞"}</text>
          </g>
        );
      })}
    </g>
  );
}

function placed([x, y]: Point, shift = 0) {
  return { transform: `translate(${x + shift}px, ${y - shift}px)` };
}

export function PacMan({ at, from, isCaught }: { at: Point; from: Point; isCaught: boolean }) {
  const angle = (Math.atan2(at[1] - from[1], at[0] - from[0]) * 180) / Math.PI;
  return (
    <g class={isCaught ? "hero caught" : "hero"} style={placed(at)}>
      <path d="M0 0L.33-.23A.4.4 0 1 0 .33.23z" transform={`rotate(${angle})`} />
    </g>
  );
}

/** `shift` sets apart ghosts who share a vertex. */
export function Ghost(props: { at: Point; shift: number; colour: string; name: string }) {
  return (
    <g class="ghost" style={placed(props.at, props.shift)}>
      <path
        d="M-.35.38V-.05a.35.35 0 0 1 .7 0V.38l-.117-.1-.117.1L0 .28l-.117.1-.117-.1z"
        fill={props.colour}
      />
      <path class="eyes" d="M-.13-.14h0M.13-.14h0" />
      <path class="pupils" d="M-.11-.13h0M.15-.13h0" />
      <text y="0.23">{props.name}</text>
    </g>
  );
}
