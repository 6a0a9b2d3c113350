import { gyges as library } from "combgames";
import { useMemo } from "preact/hooks";
import { Duel, restore, type Rules, type State, useTurn } from "../duel/Duel.js";
import { defineGame, type ViewProps } from "../shell/game.js";
import { lookUp, useWords } from "../shell/language.js";
import { useFrames } from "../shell/motion.js";
import { usePassing, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import { Board, type Frame } from "./Board.js";
import { words } from "./words.js";

const USUAL_ROW = "321123";

/** Without it, two sides that both feel worse off settle for a draw. */
const repetitionPenalty = 200;

const rules: Rules<library.Game> = {
  levels: 6,
  fileName: "gyges.txt",
  newGame: library.newGame,
  readGame: library.readGame,
  undo: library.undo,
  async choose(remote, game, options) {
    if (game.state === "setting up") return remote.gyges.bestSetup(game, options);
    return (await remote.gyges.bestMove(game, { ...options, repetitionPenalty })).move;
  },
  saved(game, { human, level }) {
    const south = library.setPlayer(game, "south", human === "north" ? level : 0);
    return library.setPlayer(south, "north", human === "south" ? level : 0).record;
  },
  opened({ players: { south, north } }, state) {
    if (south === 0 && north === 0) return { ...state, human: "both" };
    if (south === 0 && north) return { ...state, human: "south", level: north };
    return north === 0 && south ? { ...state, human: "north", level: south } : state;
  },
};

function without(pieces: Frame["pieces"], square: string): Frame["pieces"] {
  return Object.fromEntries(Object.entries(pieces).filter(([each]) => each !== square));
}

/** The piece goes along its path, and then any piece that it displaces goes to its new square. */
function framesOf(before: library.Game, after: library.Game, move: string): Frame[] {
  const { squares, drop } = library.path(before, move);
  const slide = (key: string, from: library.Game, lifted: string, stops: string[]) => {
    const [pieces, rings] = [without(from.pieces, lifted), from.pieces[lifted] ?? 0];
    return stops.map((square) => ({ pieces, moving: { key, square, rings } }));
  };
  return [
    ...slide("mover", before, move.slice(0, 2), squares),
    ...(drop ? slide("displaced", after, drop, [...squares.slice(-1), drop]) : []),
  ];
}

/** The squares that can come next, in the legal moves that begin with those chosen. */
function nextSquares(game: library.Game, chosen: string[]): string[] {
  return game.moves
    .map((move) => move.split(/[-=]/))
    .filter((squares) => chosen.every((square, at) => squares[at] === square))
    .flatMap((squares) => squares[chosen.length] ?? []);
}

function spell([start, end, drop]: string[]): string {
  return [start, end && `-${end}`, drop && `=${drop}`].join("");
}

function View({ state, setState }: ViewProps<State>) {
  const [say, shared] = [useWords(words), useWords(common)];
  const game = useMemo(() => library.readGame(state.record), [state]);
  const [frame, animate] = useFrames<Frame>(state, 230);
  const [chosen, setChosen] = usePassing<string[]>(state, []);
  const [row, setRow] = usePassing(state, USUAL_ROW);
  const [refused, setRefused] = usePassing<string | null>(state, null);
  const turn = useTurn(rules, state, game, frame === undefined, play);
  const isArranging = turn.isHuman && game.state === "setting up";
  const home = Array.from(row, (_, column) => `${game.side === "south" ? 1 : 6}${column + 1}`);

  function play(move: string): void {
    const played = (game.state === "setting up" ? library.setUp : library.play)(game, move);
    const after = { ...state, record: played.record };
    if (game.state === "playing") animate(after, framesOf(game, played, move));
    setState(after);
  }

  /** Each of these gives the name of a fault, or null. */
  function arrange(square: string): string | null {
    const [first, second] = [home.indexOf(chosen[0] ?? ""), home.indexOf(square)];
    if (second < 0) return "not-your-row";
    const swapped = Array.from(row).with(first, row.charAt(second)).with(second, row.charAt(first));
    if (first >= 0) setRow(swapped.join(""));
    setChosen(first >= 0 ? [] : [square]);
    return null;
  }

  function choose(square: string): string | null {
    const squares = [...chosen, square];
    if (game.moves.includes(spell(squares))) play(spell(squares));
    else if (nextSquares(game, chosen).includes(square)) setChosen(squares);
    else if (chosen.at(-1) === square) setChosen(chosen.slice(0, -1));
    else if (chosen.length === 1 && nextSquares(game, []).includes(square)) setChosen([square]);
    else if (chosen.length === 0 && !(square in game.pieces)) return "no-piece";
    else return library.check(game, spell(squares))?.name ?? "no-path";
    return null;
  }

  function pick(square: string): void {
    if (turn.isHuman) setRefused(isArranging ? arrange(square) : choose(square));
    else setRefused(turn.isOver ? "game-over" : "wait");
  }

  const hint = isArranging ? undefined : valueOf(turn.hint);
  const path = useMemo(() => {
    const last = game.history.at(-1);
    if (hint !== undefined) return library.path(game, hint);
    return last === undefined ? null : library.path(library.undo(game), last);
  }, [game, hint]);
  const arranged = home.map((square, at): [string, number] => [square, Number(row[at])]);
  const pieces = { ...game.pieces, ...Object.fromEntries(isArranging ? arranged : []) };
  const prompts = [say.choosePiece, say.chooseEnd, say.chooseDrop];
  const otherwise = chosen.length > 0 ? say.noPath : say.stuck;

  return (
    <Duel
      {...{ rules, state, setState, game, turn }}
      detail={isArranging ? say.arrange : turn.isHuman ? (prompts[chosen.length] ?? "") : ""}
      refusal={
        refused === "wait" ? shared.wait : refused && (lookUp(say.faults, refused) ?? otherwise)
      }
      onHint={() => {
        setRefused(null);
        turn.askForHint();
      }}
      actions={
        isArranging && (
          <button class="primary" onClick={() => play(row)}>
            {say.ready}
          </button>
        )
      }
    >
      <div onKeyDown={({ key }) => key === "Escape" && setChosen([])}>
        <Board
          frame={frame ?? { pieces }}
          isTurned={state.human === "north"}
          chosen={chosen}
          possible={isArranging ? home : turn.isHuman && !frame ? nextSquares(game, chosen) : []}
          path={chosen.length > 0 && hint === undefined ? null : path}
          isHint={hint !== undefined}
          onPick={pick}
        />
      </div>
    </Duel>
  );
}

export const gyges = defineGame<State>({
  id: "gyges",
  icon: (
    <g fill="none" stroke="currentColor" stroke-width="0.17">
      <circle r="0.88" />
      <circle r="0.54" />
      <circle r="0.2" />
    </g>
  ),
  words,
  initial() {
    const { record } = library.setUp(library.setUp(library.newGame(), USUAL_ROW), USUAL_ROW);
    return { record, human: "south", level: 2 };
  },
  restore: (stored) => restore(rules, stored),
  View,
});
