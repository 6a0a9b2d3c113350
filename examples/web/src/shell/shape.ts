/** Checks on the shape of stored data. Each gives the value with its type, or throws. */

export type Shape<T> = (value: unknown) => T;

function refuse(wanted: string): never {
  throw new TypeError(`expected ${wanted}`);
}

export function whole(least: number, most: number): Shape<number> {
  return (value) =>
    typeof value === "number" && Number.isInteger(value) && value >= least && value <= most
      ? value
      : refuse(`a whole number from ${least} to ${most}`);
}

export function text(most: number): Shape<string> {
  return (value) =>
    typeof value === "string" && value.length <= most ? value : refuse(`at most ${most} letters`);
}

export function oneOf<const T>(...choices: T[]): Shape<T> {
  return (value) => choices.find((choice) => choice === value) ?? refuse(choices.join(" or "));
}

export function list<T>(item: Shape<T>, most: number): Shape<T[]> {
  return (value) =>
    Array.isArray(value) && value.length <= most
      ? value.map(item)
      : refuse(`at most ${most} items`);
}

export function pair<T>(item: Shape<T>): Shape<[T, T]> {
  return (value) => {
    const [first, second] = list(item, 2)(value);
    return first !== undefined && second !== undefined ? [first, second] : refuse("a pair");
  };
}

export function record<T>(fields: { [Name in keyof T]: Shape<T[Name]> }): Shape<T> {
  return (value) => {
    if (typeof value !== "object" || value === null) return refuse("an object");
    const given = value as Record<string, unknown>;
    const shapes = Object.entries<Shape<unknown>>(fields);
    return Object.fromEntries(shapes.map(([name, shape]) => [name, shape(given[name])])) as T;
  };
}
