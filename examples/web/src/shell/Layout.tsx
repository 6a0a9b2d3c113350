/** What every game's page is made of: a stage, and cards beside it. */
import { CombgamesError } from "combgames";
import type { ComponentChildren } from "preact";
import { HugeFile } from "./files.js";
import { useWords } from "./language.js";
import type { Task } from "./tasks.js";
import { words } from "./words.js";

interface LayoutProps {
  status: string;
  isOver?: boolean;
  /** Why the last move was refused. */
  refusal?: string | null;
  /** What is said under the status when nothing was refused: a hint, or the last move. */
  remark?: ComponentChildren;
  board: ComponentChildren;
  actions: ComponentChildren;
  /** What needs the board's width. */
  below?: ComponentChildren;
  children?: ComponentChildren;
}

export function Layout(props: LayoutProps) {
  const { status, isOver, refusal, remark, board, actions, below, children } = props;
  return (
    <div class="layout">
      <div class="stage">
        <p class={isOver ? "status over" : "status"} role="status">
          {status}
        </p>
        <div class="remark" aria-live="polite">
          {refusal ? (
            <p class="refusal" role="alert">
              {refusal}
            </p>
          ) : (
            remark
          )}
        </div>
        {board}
        <div class="actions">{actions}</div>
        {below}
      </div>
      <div class="cards">{children}</div>
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A sentence in the page's language, and under it the library's own account, which is English. */
export function Failure({ error, children }: { error: unknown; children: string }) {
  const say = useWords(words);
  if (error instanceof HugeFile)
    return (
      <p class="refusal" role="alert">
        {say.hugeFile}
      </p>
    );
  return (
    <p class="refusal" role="alert">
      {children} <small lang="en">{error instanceof Error ? error.message : ""}</small>
    </p>
  );
}

interface WorkingProps {
  task: Task<unknown>;
  /** Offered if the task is the computer's move, and it cannot be had. */
  onPlayAsTwo?: () => void;
}

/** The progress of a task, with a way to cancel it; or why it has no answer. */
export function Working({ task, onPlayAsTwo }: WorkingProps) {
  const say = useWords(words);
  if (task.state === "idle" || task.state === "done") return null;
  if (task.state === "running") {
    const { progress, cancel } = task;
    return (
      <div class="working">
        {progress?.total ? (
          <progress key="known" aria-label={say.working} value={progress.done / progress.total} />
        ) : (
          <progress key="unknown" aria-label={say.working} />
        )}
        <button onClick={cancel}>{say.cancel}</button>
      </div>
    );
  }
  const error = task.state === "failed" ? task.error : null;
  const isLimit = error instanceof CombgamesError && error.isLimit;
  return (
    <div class="stopped">
      {error === null || isLimit ? (
        <p role="alert">{isLimit ? say.tooLarge : say.cancelled}</p>
      ) : (
        <Failure error={error}>{say.failed}</Failure>
      )}
      {!isLimit && <button onClick={task.retry}>{say.retry}</button>}
      {onPlayAsTwo && <button onClick={onPlayAsTwo}>{say.playAsTwo}</button>}
    </div>
  );
}
