/**
 * Calls in a worker. A page opened from a file has no shared memory, so nothing can tell a running
 * call to stop. To abort one, the worker is ended, and the next call starts another.
 */
import type { Limits } from "./core/calls.js";
import { checkKeys, CombgamesError } from "./core/errors.js";
import { instance } from "./core/library.js";
import { listen, nodeThreads, type Port, type Reply, type Request } from "./core/messages.js";
import * as modules from "./modules.js";

type Modules = typeof modules;

/** The package's modules, with each function giving a promise. */
export type Remote = {
  [Module in keyof Modules]: {
    [Name in keyof Modules[Module]]: Modules[Module][Name] extends (...values: infer V) => infer R
      ? (...values: V) => Promise<R>
      : never;
  };
};

export interface RemoteOptions extends Limits {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

interface Thread extends Port {
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

interface Job {
  request: Omit<Request, "compiled">;
  options: RemoteOptions;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

async function defaultThread(): Promise<Thread> {
  if (typeof Worker === "function") {
    return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  }
  const threads = await nodeThreads();
  const script = "./worker.js";
  return new threads.Worker(new URL(script, import.meta.url), { execArgv: [] }) as Thread;
}

/** Runs calls in a worker of its own, one at a time and in order. */
export class Background {
  /** The first is running, or about to. */
  private jobs: Job[] = [];
  private thread: Promise<Thread> | null = null;

  /** `spawn` makes a Worker that runs "combgames/worker", for a page that bundles it itself. */
  constructor(private readonly spawn?: () => Worker) {}

  /** The modules, under these limits: `await background.with({ signal }).awale.solve(board)`. */
  with(options: RemoteOptions = {}): Remote {
    checkKeys(options, ["signal", "seconds", "memory", "onProgress"]);
    const remote = Object.entries(modules).map(([module, functions]) => {
      const calls = Object.keys(functions).map((name) => [
        name,
        (...values: unknown[]) => this.enqueue(module, name, values, options),
      ]);
      return [module, Object.fromEntries(calls) as object];
    });
    return Object.fromEntries(remote) as Remote;
  }

  /** Ends the worker, which frees all its memory, and rejects the calls that are not finished. */
  close(): void {
    this.endThread();
    for (const job of this.jobs.splice(0)) job.reject(new Error("the Background was closed"));
  }

  private async enqueue(module: string, name: string, values: unknown[], options: RemoteOptions) {
    const { signal, seconds, memory } = options;
    instance();
    signal?.throwIfAborted();
    // The caller may change the arguments while the call waits its turn.
    const request = { module, name, values: structuredClone(values), seconds, memory };
    let abort = (): void => undefined;
    try {
      return await new Promise((resolve, reject) => {
        const job = { request, options, resolve, reject };
        abort = () => this.stop(job, signal?.reason);
        signal?.addEventListener("abort", abort);
        if (this.jobs.push(job) === 1) this.runFirst();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  private endThread(): void {
    this.thread?.then((thread) => thread.terminate()).catch(() => undefined);
    this.thread = null;
  }

  private stop(job: Job, reason: unknown): void {
    const wasRunning = job === this.jobs[0];
    this.jobs = this.jobs.filter((other) => other !== job);
    job.reject(reason);
    if (wasRunning) {
      this.endThread();
      this.runFirst();
    }
  }

  private startThread(): Promise<Thread> {
    const started = (async () => {
      const thread: Thread = await (this.spawn?.() ?? defaultThread());
      const fail = (event: object & { message?: string }) => {
        const job = this.thread === started ? this.jobs[0] : undefined;
        if (job) this.stop(job, new Error(`the worker failed: ${event.message ?? "no script"}`));
      };
      listen(thread, (reply: Reply) => {
        if (this.thread === started) this.receive(reply);
      });
      if (thread.on) thread.on("error", fail);
      else thread.addEventListener?.("error", fail);
      return thread;
    })();
    return started;
  }

  private runFirst(): void {
    const [job] = this.jobs;
    if (job === undefined) {
      // An idle worker must not keep Node from exiting.
      void this.thread?.then((thread) => this.jobs.length === 0 && thread.unref?.());
      return;
    }
    const compiled = this.thread === null ? instance().module : null;
    const started = (this.thread ??= this.startThread());
    started
      .then((thread) => {
        if (this.thread !== started) return;
        thread.ref?.();
        thread.postMessage({ ...job.request, compiled });
      })
      .catch((error: unknown) => this.stop(job, error));
  }

  private receive(reply: Reply): void {
    const [job] = this.jobs;
    if (job === undefined) return;
    if ("progress" in reply) {
      try {
        job.options.onProgress?.(reply.progress);
      } catch (error) {
        this.stop(job, error);
      }
    } else if ("thrown" in reply) {
      this.stop(job, reply.thrown);
    } else {
      this.jobs.shift();
      if ("result" in reply) {
        job.resolve(reply.result);
      } else {
        const { code, message, ...proved } = reply.failure;
        job.reject(Object.assign(new CombgamesError(code, message), proved));
      }
      this.runFirst();
    }
  }
}
