/** What passes between a Background and its worker. */
import type { Progress } from "./calls.js";
import type { ErrorCode, Proved } from "./errors.js";

export interface Request {
  /** Only the first request to a worker has it. */
  compiled: WebAssembly.Module | null;
  module: string;
  name: string;
  values: unknown[];
  seconds: number | undefined;
  memory: number | undefined;
}

/** A clone of an error loses its class and fields, so those of the library's go apart. */
export type Reply =
  | { progress: Progress }
  | { result: unknown }
  | { failure: Proved & { code: ErrorCode; message: string } }
  | { thrown: unknown };

/** One end of the line to a worker, in a browser or in Node. */
export interface Port {
  postMessage(message: unknown): void;
  on?(event: string, listener: (data: never) => void): void;
  addEventListener?(event: string, listener: (event: Event) => void): void;
}

export function listen(port: Port, listener: (data: never) => void): void {
  if (port.on) port.on("message", listener);
  else port.addEventListener?.("message", (event) => listener((event as MessageEvent<never>).data));
}

export interface Threads {
  parentPort: Port;
  Worker: new (url: URL, options: { execArgv: string[] }) => Port;
}

/** The name is a variable so that a bundler for browsers does not look for it. */
export async function nodeThreads(): Promise<Threads> {
  const name = "node:worker_threads";
  return (await import(name)) as Threads;
}
