import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { after, test } from "node:test";

import { chromium } from "playwright-core";
import * as vite from "vite";

import { hardToCount } from "./hard.js";

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
after(() => browser.close());

/** Runs a server that prints its address, until the test ends. */
async function serve(t, command, args, env = {}) {
  const server = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [said] = await once(server.stdout, "data");
  return /http:\/\/127.0.0.1:\d+\//.exec(said)[0];
}

// A window is costly to open, so those tests that can share one do.
const desktop = await browser.newPage();

async function open(t, address, page = desktop) {
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (faults.push(dialog.message()), dialog.dismiss()));
  t.after(async () => {
    await page.goto("about:blank");
    for (const event of ["pageerror", "dialog"]) page.removeAllListeners(event);
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** Ticks these pairs, and asks the player whether that is right. */
async function playToTheEnd(page, pairs, press = "click") {
  const player = page.locator("logigrid-player");
  for (const names of pairs) {
    const labels = names.map((name) => `[aria-label*="${name}"]`).join("");
    for (let turn = 0; turn < 2; turn++) await player.locator(`td${labels}`)[press]();
  }
  await player.locator('.tools [data-action="check"]')[press]();
  await player.locator('[data-news="solved"]').waitFor();
}

/** The page of `app/` shows what it found itself, and in a worker. */
async function checkApp(page) {
  assert.equal(await page.locator("output").textContent(), "unique 1 true, and in a worker 4");
  await playToTheEnd(page, [
    ["Amy", "cat"],
    ["Bo", "dog"],
  ]);
}

test("a plain page", async (t) => {
  const address = await serve(t, "python3", ["-um", "http.server", "--bind", "127.0.0.1", "0"]);
  await checkApp(await open(t, `${address}app/plain.html`));
});

const CONFIG = { root: "app", logLevel: "error", configFile: false };

test("Vite's development server", async (t) => {
  const server = await vite.createServer({ ...CONFIG, server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await checkApp(await open(t, (await server.listen()).resolvedUrls.local[0]));
});

test("Vite's production build", async (t) => {
  // By default a worker is bundled in a form that has no top-level `await`.
  await vite.build({ ...CONFIG, worker: { format: "es" } });
  const server = await vite.preview({ ...CONFIG, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await checkApp(await open(t, server.resolvedUrls.local[0]));
});

test("the playground, on a phone", async (t) => {
  const [root, folder] = [process.env.LOGIGRID_ROOT, mkdtempSync("site")];
  const address = await serve(t, `${root}/examples/playground/serve`, ["0"], {
    CARGO_TARGET_DIR: folder,
  });
  const phone = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
  const page = await open(t, address, phone);
  const text = (id) => page.locator(id).textContent();
  const settled = () => page.locator('#results[aria-busy="false"]').waitFor();
  const enter = async (puzzle) => (await page.locator("#text").fill(puzzle), settled());

  await settled();
  assert.equal(await text("#count"), "Exactly one solution");
  assert.match(await text("#reading"), /Ages\(Cy\) > Ages\(Amy\)/);
  assert.match(await text("#walkthrough"), /clue 1/i);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await enter("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cta");
  assert.match(await text("#faults"), /^Line 3: .*cta/);
  assert.equal(await text("#lines .faulty"), "1. Amy is cta");

  await page.goto("about:blank");
  await page.goBack();
  await page.locator("#lines .faulty", { hasText: "1. Amy is cta" }).waitFor();

  // The count of this would never end, and the next edit does not wait for it.
  await page.locator("#text").fill(hardToCount());
  await page.locator("#reading:not(.stale)").waitFor();
  assert.equal(await text("#faults"), "");
  await page.locator("#walkthrough", { hasText: "Working…" }).waitFor();
  const name = "<img src=x onerror=alert(1)>";
  await enter(`Name: Amy, Bo, "${name}"\nPet: cat, dog, eel\n1. Amy is cat`);
  assert.equal(await text("#count"), "2 solutions");
  assert.ok((await text("#diagnosis")).includes(name));

  await enter(`Name: Amy, "${name}"\nPet: cat, dog\n1. Amy is cat`);
  await page.locator("#show-play").tap();
  await playToTheEnd(
    page,
    [
      ["Amy", "cat"],
      ["onerror", "dog"],
    ],
    "tap",
  );
  assert.equal(await page.locator("img").count(), 0);

  await page.locator("#show-write").tap();
  await page.getByLabel("Level").selectOption("easy");
  await page.getByLabel("Seed").fill("spring");
  await page.getByRole("button", { name: "Generate" }).tap();
  await page.getByText("Made from the seed spring.").waitFor();
  await settled();
  assert.match(await text("#walkthrough"), /Level: easy$/);
});
