import { readFileSync } from "node:fs";
import { load } from "combgames";

await load();

export function sourceFile(path) {
  return readFileSync(`${process.env.SOURCE}/${path}`);
}

/** The rows of a table of reference answers. */
export function rows(name) {
  const [header, ...lines] = String(sourceFile(`tests/data/${name}.tsv`))
    .trimEnd()
    .split("\n");
  const keys = header.split("\t");
  return lines.map((line) => Object.fromEntries(line.split("\t").map((x, at) => [keys[at], x])));
}

export function every(step, list) {
  return list.filter((_, index) => index % step === 0);
}

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
