// Packs the playground into one file: build.mjs MODULE OUTPUT
// A page that is opened from a file can fetch nothing, so the module and the worker go in as text.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [modulePath, outputPath] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(here(path), "utf8");

function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [here(entry)],
    define: { "import.meta.url": '""', ...define },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

const parts = {
  licences: `libcombgames\n${read("../../LICENSE")}\nPreact\n${read("node_modules/preact/LICENSE")}`,
  style: bundle("src/style.css"),
  script: bundle("src/main.tsx", {
    PACKED_MODULE: JSON.stringify(
      gzipSync(readFileSync(modulePath), { level: 9 }).toString("base64"),
    ),
    WORKER_SCRIPT: JSON.stringify(bundle("../ffi/js/src/worker.ts")),
  }),
};

mkdirSync(dirname(outputPath), { recursive: true });
const page = read("src/index.html").replace(/\/\* (\w+) \*\//g, (_, name) => parts[name]);
writeFileSync(outputPath, page);
console.log(`The playground is ${outputPath}, of ${Math.ceil(Buffer.byteLength(page) / 1000)} kB`);
