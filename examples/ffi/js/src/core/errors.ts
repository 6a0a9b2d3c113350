/** Why a call failed. A later version may add codes. */
export type ErrorCode =
  | "invalid-argument"
  | "parse-error"
  | "illegal-move"
  | "out-of-memory"
  | "memory-limit"
  | "time-limit"
  | "too-large"
  | "failed";

/** What a call had proved when a limit stopped it. */
export interface Proved {
  /** The answer is at least this, unless it is null. */
  lower: number | null;
  /** The answer is at most this, unless it is null. */
  upper: number | null;
  /** What was found until then, such as the best move so far, or else null. */
  partial: unknown;
}

/** A failure of the library. The message is its own explanation, in English. */
export class CombgamesError extends Error implements Proved {
  override name = "CombgamesError";
  lower: number | null = null;
  upper: number | null = null;
  partial: unknown = null;

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }

  /** Whether the question was sound, but its answer is out of reach. */
  get isLimit(): boolean {
    return ["out-of-memory", "memory-limit", "time-limit", "too-large"].includes(this.code);
  }
}

export function invalid(message: string): CombgamesError {
  return new CombgamesError("invalid-argument", message);
}

/** The number in C of one of some names, which are listed in that order. */
export function choose(what: string, name: string, names: readonly string[]): number {
  if (!names.includes(name)) {
    throw invalid(`'${name}' is not ${what}: use one of ${names.filter(Boolean).join(", ")}`);
  }
  return names.indexOf(name);
}

/** Refuses options that would be ignored, since the answer would then be to another question. */
export function checkKeys(options: unknown, keys: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw invalid(
      `options are an object such as { ${keys[0] ?? ""}: ... }, not ${String(options)}`,
    );
  }
  for (const key of Object.keys(options)) choose("an option here", key, keys);
}

/** An item that the library's own answer says is there. */
export function itemOf<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new CombgamesError("failed", `there is no item ${index}`);
  return item;
}
