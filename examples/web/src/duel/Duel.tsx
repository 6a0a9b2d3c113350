/** What oware and Gygès share: who plays, the engine's moves and hints, undoing, and records. */
import type { EngineOptions, Remote, Side, State as Progress } from "combgames";
import type { ComponentChildren } from "preact";
import { Action, Choice, OpenFile } from "../shell/controls.js";
import { contentsOf, download } from "../shell/files.js";
import type { ViewProps } from "../shell/game.js";
import { useWords } from "../shell/language.js";
import { Card, Layout, Working } from "../shell/Layout.js";
import { oneOf, record, text, whole } from "../shell/shape.js";
import { briskly } from "../shell/storage.js";
import { type Task, usePassing, useReply, useTask, valueOf } from "../shell/tasks.js";
import { words as common } from "../shell/words.js";
import { words } from "./words.js";

export interface State {
  record: string;
  human: Side | "both";
  level: number;
}

interface Played {
  record: string;
  state: Progress;
  side: Side;
  history: string[];
}

/** What differs between the two games. */
export interface Rules<Game extends Played> {
  levels: number;
  fileName: string;
  newGame: () => Game;
  readGame: (record: string | Uint8Array) => Game;
  undo: (game: Game) => Game;
  /** A move, or a home row during the set-up. */
  choose: (remote: Remote, game: Game, options: EngineOptions) => Promise<string>;
  /** The record as it is saved, and the state for one that is opened. */
  saved?: (game: Game, state: State) => string;
  opened?: (game: Game, state: State) => State;
}

const SECONDS = 0.6;
const MOVES_LISTED = 200;

export function restore<Game extends Played>(rules: Rules<Game>, stored: unknown): State {
  const human = oneOf("south", "north", "both");
  const state = record<State>({ record: text(200000), human, level: whole(1, rules.levels) })(
    stored,
  );
  rules.readGame(state.record);
  return state;
}

export interface Turn {
  isOver: boolean;
  isHuman: boolean;
  reply: Task<string>;
  hint: Task<string>;
  askForHint: () => void;
}

/** Has the engine play its side, through `play`, whenever the board is still. */
export function useTurn<Game extends Played>(
  rules: Rules<Game>,
  state: State,
  game: Game,
  isStill: boolean,
  play: (move: string) => void,
): Turn {
  const isOver = game.state !== "playing" && game.state !== "setting up";
  const isHuman = !isOver && (state.human === "both" || state.human === game.side);
  const [wantsHint, setWantsHint] = usePassing(state, false);
  const seed = Math.floor(Math.random() * 2 ** 32);
  const reply = useTask(!isOver && !isHuman && [state], (remote) =>
    rules.choose(remote, game, { level: state.level, seconds: SECONDS, seed }),
  );
  const hint = useTask(wantsHint && [state], (remote) =>
    rules.choose(remote, game, { seconds: SECONDS }),
  );
  useReply(reply, isStill, game.history.length === 0, play);
  return { isOver, isHuman, reply, hint, askForHint: () => setWantsHint(true) };
}

interface Props<Game extends Played> extends ViewProps<State> {
  rules: Rules<Game>;
  game: Game;
  turn: Turn;
  /** What the player should do now, or how the game ended. */
  detail: string;
  refusal: string | null;
  onHint: () => void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Duel<Game extends Played>(props: Props<Game>) {
  const { rules, state, setState, game, turn } = props;
  const [say, shared] = [useWords(words), useWords(common)];
  const { human, level } = state;

  function status(): string {
    if (game.state === "drawn") return say.drawn;
    if (turn.isOver) {
      const winner = game.state === "south won" ? "south" : "north";
      if (human === "both") return say.wins(say.sides[winner]);
      return winner === human ? say.youWin : say.youLose;
    }
    if (human === "both") return say.turnOf(say.sides[game.side]);
    return turn.isHuman ? say.yourTurn : shared.thinking;
  }

  /** Against the computer, its reply goes too. */
  const undone = human === "both" || human !== game.side ? 1 : 2;
  function undo(): void {
    const before = undone === 1 ? rules.undo(game) : rules.undo(rules.undo(game));
    setState({ ...state, record: before.record });
  }

  async function open(file: File): Promise<void> {
    const contents = await contentsOf(file);
    const read = briskly(() => rules.readGame(contents));
    const next = { ...state, record: read.record };
    setState(restore(rules, rules.opened?.(read, next) ?? next));
  }

  const [hint, last] = [valueOf(turn.hint), game.history.at(-1)];
  const mover = say.sides[game.side === "south" ? "north" : "south"];
  const skipped = Math.max(game.history.length - MOVES_LISTED, 0);
  const levels = Array.from({ length: rules.levels }, (_, at): [number, string] => {
    const note = at === 0 ? say.weakest : at + 1 === rules.levels ? say.strongest : null;
    return [at + 1, note ? `${at + 1} (${note})` : String(at + 1)];
  });

  return (
    <Layout
      status={`${status()} ${props.detail}`.trim()}
      isOver={turn.isOver}
      refusal={props.refusal}
      remark={
        <>
          {hint ? say.hint(hint) : last && turn.hint.state === "idle" && say.played(mover, last)}
          <Working task={turn.hint} />
          <Working task={turn.reply} onPlayAsTwo={() => setState({ ...state, human: "both" })} />
        </>
      }
      board={props.children}
      actions={
        <>
          {props.actions}
          <Action when={game.history.length >= undone} onClick={undo}>
            {shared.undo}
          </Action>
          <Action when={turn.isHuman} onClick={props.onHint}>
            {shared.hint}
          </Action>
          <Action onClick={() => setState({ ...state, record: rules.newGame().record })}>
            {say.newGame}
          </Action>
        </>
      }
    >
      <Card title={say.players}>
        <Choice
          label={say.youPlay}
          value={human}
          choices={[
            ["south", say.against(say.sides.south)],
            ["north", say.against(say.sides.north)],
            ["both", shared.twoPeople],
          ]}
          onChange={(chosen) => setState({ ...state, human: chosen })}
        />
        {human !== "both" && (
          <Choice
            label={say.level}
            value={level}
            choices={levels}
            onChange={(chosen) => setState({ ...state, level: chosen })}
          />
        )}
      </Card>
      <Card title={say.record}>
        {last === undefined && <p class="quiet">{say.noMoves}</p>}
        <ol class="history" start={skipped + 1}>
          {game.history.slice(skipped).map((move, at) => (
            <li key={at}>{move}</li>
          ))}
        </ol>
        <div class="row">
          <button
            onClick={() => download(rules.fileName, rules.saved?.(game, state) ?? game.record)}
          >
            {say.save}
          </button>
          <OpenFile onOpen={open}>{say.open}</OpenFile>
        </div>
      </Card>
    </Layout>
  );
}
