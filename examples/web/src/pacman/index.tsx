import { useMemo, useState } from "preact/hooks";
import { Amount, Choice, Toggle } from "../shell/controls.js";
import { defineGame, type ViewProps } from "../shell/game.js";
import { useWords } from "../shell/language.js";
import { Card } from "../shell/Layout.js";
import { briskly } from "../shell/storage.js";
import { words as common } from "../shell/words.js";
import { BoardCard } from "./BoardCard.js";
import { Chase } from "./Chase.js";
import { CopNumber } from "./CopNumber.js";
import { type Drawable, Editor } from "./Editor.js";
import {
  arenaOf,
  type Board,
  firstMaze,
  MOST_GHOSTS,
  onBoard,
  restore,
  type State,
} from "./state.js";
import { words } from "./words.js";

/** The strategy has moves of its own kind, and needs a grid without walls. */
function withMode(state: State, mode: State["mode"]): State {
  if (mode !== "strategy")
    return { ...state, mode, moves: state.mode === "strategy" ? [] : state.moves };
  const { width, height } = state.board.kind === "grid" ? state.board : firstMaze();
  return { board: { kind: "grid", width, height, walls: [] }, ghosts: 2, mode, moves: [] };
}

function View({ state, setState }: ViewProps<State>) {
  const [say, shared] = [useWords(words), useWords(common)];
  const arena = useMemo(() => arenaOf(state.board), [state.board]);
  const [drawing, setDrawing] = useState<Drawable | null>(null);
  const [showsMap, setShowsMap] = useState(false);
  const [showsNumber, setShowsNumber] = useState(false);
  const setBoard = (board: Board) => setState(briskly(() => onBoard(state, board)));

  if (drawing) {
    return (
      <Editor
        start={drawing}
        onEnd={(board) => {
          if (board) setBoard(board);
          setDrawing(null);
        }}
      />
    );
  }

  return (
    <Chase {...{ state, setState, arena, showsMap }}>
      <Card title={say.players}>
        <Choice
          label={say.youPlay}
          value={state.mode}
          choices={
            Object.entries({ ...say.modes, both: shared.twoPeople }) as [State["mode"], string][]
          }
          onChange={(mode) => setState(withMode(state, mode))}
        />
        {state.mode !== "strategy" && (
          <Amount
            label={say.ghosts}
            value={state.ghosts}
            most={MOST_GHOSTS}
            onChange={(ghosts) => setState({ ...state, ghosts, moves: [] })}
          />
        )}
      </Card>
      <Card title={say.explore}>
        <Toggle label={say.showMap} value={showsMap} onChange={setShowsMap} />
        <Toggle label={say.showNumber} value={showsNumber} onChange={setShowsNumber} />
        {showsNumber && <CopNumber source={arena.source} />}
      </Card>
      <BoardCard board={state.board} onChange={setBoard} onDraw={setDrawing} />
    </Chase>
  );
}

export const pacman = defineGame<State>({
  id: "pacman",
  icon: <path d="M0 0L.78-.55A.95.95 0 1 0 .78.55z" fill="currentColor" />,
  words,
  initial: () => ({ board: firstMaze(), ghosts: 2, mode: "pacman", moves: [] }),
  restore,
  View,
});
