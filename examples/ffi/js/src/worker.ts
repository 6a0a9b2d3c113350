/** The script of a Background's worker. It answers one request at a time. */
import { withLimits } from "./core/calls.js";
import { CombgamesError } from "./core/errors.js";
import { load } from "./core/library.js";
import { listen, nodeThreads, type Port, type Reply, type Request } from "./core/messages.js";
import * as modules from "./modules.js";

type Functions = Record<string, ((...values: unknown[]) => unknown) | undefined>;

async function answer(request: Request, reply: (message: Reply) => void): Promise<void> {
  const { compiled, module, name, values, seconds, memory } = request;
  try {
    if (compiled) await load(compiled);
    const functions = modules[module as keyof typeof modules] as unknown as Functions;
    const result = withLimits(
      { seconds, memory, onProgress: (progress) => reply({ progress }) },
      () => functions[name]?.(...values),
    );
    reply({ result });
  } catch (error) {
    if (error instanceof CombgamesError) {
      const { code, message, lower, upper, partial } = error;
      reply({ failure: { code, message, lower, upper, partial } });
    } else {
      reply({ thrown: error });
    }
  }
}

function serve(port: Port): void {
  listen(port, (request: Request) => void answer(request, (reply) => port.postMessage(reply)));
}

if (typeof postMessage === "function") serve(globalThis);
else void nodeThreads().then(({ parentPort }) => serve(parentPort));
