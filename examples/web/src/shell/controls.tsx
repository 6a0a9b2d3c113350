/** Labelled controls. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "./language.js";
import { Failure } from "./Layout.js";
import { usePassing } from "./tasks.js";
import { words } from "./words.js";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Choice<T extends string | number>(props: Field<T> & { choices: [T, string][] }) {
  const { label, value, choices, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {choices.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A number that is typed out of range goes to the nearest that is in it. */
export function Amount({ label, value, most, onChange }: Field<number> & { most: number }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // The field is not controlled, or a move of the computer would wipe out what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value]);
  function commit(typed: HTMLInputElement): void {
    const number = Math.min(Math.max(Math.round(typed.valueAsNumber) || 1, 1), most);
    typed.value = String(number);
    if (number !== value) onChange(number);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        min={1}
        max={most}
        ref={input}
        onChange={(event) => commit(event.currentTarget)}
      />
    </div>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

/** A line of text to submit. If `onChange` throws, `refusal` is shown with the library's reason. */
export function Entry(props: Field<string> & { refusal: string; help?: string }) {
  const { label, value, onChange, refusal, help } = props;
  const [say, id] = [useWords(words), useId()];
  const [draft, setDraft] = usePassing(value, value);
  const [error, setError] = usePassing<unknown>(draft, null);
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onChange(draft.trim());
      setDraft(value);
    } catch (thrown) {
      setError(thrown);
    }
  }
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>{label}</label>
      <span class="row">
        <input
          id={id}
          value={draft}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button>{say.apply}</button>
      </span>
      {error ? <Failure error={error}>{refusal}</Failure> : help && <small>{help}</small>}
    </form>
  );
}

interface OpenProps {
  children: ComponentChildren;
  onOpen: (file: File) => Promise<void>;
}

export function OpenFile({ children, onOpen }: OpenProps) {
  const say = useWords(words);
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<unknown>(null);
  function open(chosen: HTMLInputElement): void {
    const file = chosen.files?.[0];
    chosen.value = ""; // so that the same file can be opened again
    setError(null);
    if (file) onOpen(file).catch(setError);
  }
  return (
    <>
      <button onClick={() => input.current?.click()}>{children}</button>
      <input ref={input} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {error !== null && <Failure error={error}>{say.badFile}</Failure>}
    </>
  );
}

/** A button that keeps the keyboard's focus when it can no longer be used. */
export function Action(props: { when?: boolean; onClick: () => void; children: string }) {
  const { when = true, onClick, children } = props;
  return (
    <button aria-disabled={!when} onClick={when ? onClick : undefined}>
      {children}
    </button>
  );
}
