/** The stage while walls or a graph are being drawn. Nothing is kept until the drawing is done. */
import { useMemo, useRef, useState } from "preact/hooks";
import { Action } from "../shell/controls.js";
import { bilingual, useWords } from "../shell/language.js";
import { Layout } from "../shell/Layout.js";
import type { Point } from "../shell/Spots.js";
import { words as common } from "../shell/words.js";
import { Dots, Edges, Walls } from "./drawing.js";
import { PointBoard } from "./PointBoard.js";
import { type BoardOf, cellsOf, PAPER } from "./state.js";

const words = bilingual(
  {
    walls: "Click or drag to add and remove walls.",
    graph: "Click to add dots. Click two dots to join or part them.",
    chosen: "Click where this dot’s line goes, or the dot again to let go of it.",
    board: "The drawing. Use the arrow keys, and Enter.",
    wall: "wall",
    dot: "dot",
    done: "Done",
    clear: "Clear",
    remove: "Remove the dot",
  },
  {
    walls: "Cliquez ou faites glisser pour poser et ôter des murs.",
    graph: "Cliquez pour poser des points, et sur deux points pour les relier ou les séparer.",
    chosen: "Cliquez là où va le trait, ou de nouveau sur ce point pour le lâcher.",
    board: "Le dessin. Utilisez les flèches et Entrée.",
    wall: "mur",
    dot: "point",
    done: "Terminé",
    clear: "Tout effacer",
    remove: "Ôter le point",
  },
);

type Drawn = BoardOf<"drawn">;
export type Drawable = BoardOf<"grid"> | Drawn;

function withoutVertex(board: Drawn, gone: number): Drawn {
  const renumbered = (vertex: number) => (vertex > gone ? vertex - 1 : vertex);
  const kept = board.edges.filter((edge) => !edge.includes(gone));
  const edges = kept.map(([from, to]): [number, number] => [renumbered(from), renumbered(to)]);
  return { ...board, points: board.points.toSpliced(gone, 1), edges };
}

function withEdgeToggled(board: Drawn, from: number, to: number): Drawn {
  const others = board.edges.filter((edge) => !(edge.includes(from) && edge.includes(to)));
  return { ...board, edges: others.length < board.edges.length ? others : [...others, [from, to]] };
}

interface Props {
  start: Drawable;
  onEnd: (board: Drawable | null) => void;
}

export function Editor({ start, onEnd }: Props) {
  const [say, shared] = [useWords(words), useWords(common)];
  const [board, setBoard] = useState(start);
  const [chosen, setChosen] = useState<number | null>(null);
  const isPaintingWalls = useRef(true);
  const extent: Point = board.kind === "grid" ? [board.width, board.height] : PAPER;
  const cells = useMemo(() => cellsOf(...extent), extent);
  const marked = board.kind === "grid" ? board.walls : board.points;
  const markedCells = marked.map((cell): Point => cells[cell] ?? [0, 0]);

  function paint(cell: number): void {
    setBoard((before) => {
      if (before.kind !== "grid") return before;
      const others = before.walls.filter((wall) => wall !== cell);
      return { ...before, walls: isPaintingWalls.current ? [...others, cell] : others };
    });
  }

  function pick(cell: number): void {
    const known = marked.indexOf(cell);
    if (board.kind === "grid") {
      isPaintingWalls.current = known < 0;
      paint(cell);
      return;
    }
    const vertex = known < 0 ? marked.length : known;
    const next = known < 0 ? { ...board, points: [...marked, cell] } : board;
    setBoard(chosen === null || chosen === vertex ? next : withEdgeToggled(next, chosen, vertex));
    setChosen(chosen === null && known >= 0 ? vertex : null);
  }

  function change(next: Drawable): void {
    setBoard(next);
    setChosen(null);
  }

  const cleared =
    board.kind === "grid" ? { ...board, walls: [] } : { ...board, points: [], edges: [] };
  const hasVertex = board.kind === "grid" ? marked.length < cells.length : marked.length > 0;
  const mark = board.kind === "grid" ? say.wall : say.dot;

  return (
    <Layout
      status={board.kind === "grid" ? say.walls : say.graph}
      remark={chosen !== null && say.chosen}
      board={
        <PointBoard
          label={say.board}
          points={cells}
          extent={extent}
          keys={{ mode: "roam" }}
          home={0}
          turn={start}
          describe={(cell) => `(${String(cells[cell])})${marked.includes(cell) ? `, ${mark}` : ""}`}
          onPick={pick}
          onDrag={paint}
        >
          <Dots class="paper" points={cells} />
          {board.kind === "grid" ? (
            <Walls cells={markedCells} />
          ) : (
            <g class="network">
              {chosen !== null && (
                <Dots class="hinted" points={markedCells.slice(chosen, chosen + 1)} />
              )}
              <Edges points={markedCells} edges={board.edges} />
              <Dots class="pellets" points={markedCells} />
            </g>
          )}
        </PointBoard>
      }
      actions={
        <>
          <button class="primary" disabled={!hasVertex} onClick={() => onEnd(board)}>
            {say.done}
          </button>
          {board.kind === "drawn" && (
            <Action
              when={chosen !== null}
              onClick={() => change(withoutVertex(board, chosen ?? 0))}
            >
              {say.remove}
            </Action>
          )}
          <Action onClick={() => change(cleared)}>{say.clear}</Action>
          <Action onClick={() => onEnd(null)}>{shared.cancel}</Action>
        </>
      }
    />
  );
}
