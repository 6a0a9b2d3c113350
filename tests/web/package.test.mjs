// The JavaScript package as a browser imports it from a static host, without a bundler.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test } from "node:test";
import { BUILD, launch } from "./browser.mjs";

test("the package finds its module and its worker by itself", async (context) => {
  const server = createServer(async ({ url }, response) => {
    const file = await readFile(`${BUILD}/js/package/dist${url}`).catch(() => "");
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(file);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await launch();
  context.after(() => browser.close().then(() => server.close()));

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const answers = await page.evaluate(async () => {
    const { Background, load, pursuit } = await import("/index.js");
    await load();
    return [
      pursuit.copNumber("petersen"),
      await new Background().with().pursuit.copNumber("cycle:5"),
    ];
  });
  assert.deepEqual(answers, [3, 2]);
});
