import { load } from "combgames";
import { render } from "preact";
import { awale } from "./awale/index.js";
import { gyges } from "./gyges/index.js";
import { heaps } from "./heaps/index.js";
import { oware } from "./oware/index.js";
import { pacman } from "./pacman/index.js";
import { App } from "./shell/App.js";
import { bytesOfBase64, gunzip } from "./shell/files.js";
import { browserLanguage } from "./shell/language.js";
import { words } from "./shell/words.js";

/** The library, gzipped and in base64. build.mjs puts it here. */
declare const PACKED_MODULE: string;

async function start(root: HTMLElement): Promise<void> {
  try {
    await load(await gunzip(bytesOfBase64(PACKED_MODULE)));
  } catch (error) {
    root.textContent = `${words[browserLanguage()].oldBrowser} (${String(error)})`;
    return;
  }
  render(<App games={[pacman, heaps, awale, oware, gyges]} />, root);
}

void start(document.getElementById("app") ?? document.body);
