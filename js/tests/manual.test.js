import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = process.env.LOGIGRID_ROOT;
const names = readdirSync(`${ROOT}/docs`, { recursive: true }).filter((it) => it.endsWith(".md"));
const manual = ["../README.md", ...names].map((it) => readFileSync(`${ROOT}/docs/${it}`, "utf8"));

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
}

// The `js` blocks of a page make one module. A block marked `js page` needs a browser.
test("the manual's examples run", () => {
  const scripts = manual.map((page) => [...page.matchAll(/^```js\n(.*?)^```/gms)]);
  assert.ok(scripts.flat().length > 0);
  for (const blocks of scripts.filter((it) => it.length > 0)) {
    writeFileSync("example.mjs", blocks.map((it) => it[1]).join(""));
    run("example.mjs");
  }
});

test("the types fit a user's program, the playground and the manual's pages", () => {
  cpSync(`${ROOT}/examples/playground`, "playground", { recursive: true });
  mkdirSync("playground/logigrid");
  writeFileSync("playground/logigrid/index.d.ts", 'export * from "logigrid";');
  writeFileSync("playground/logigrid/player.d.ts", 'export * from "logigrid/player";');
  const pages = [...manual.join("").matchAll(/^```js page\n(.*?)^```/gms)].map(([, code], at) => {
    writeFileSync(`page${at}.js`, `${code}export {};`);
    return `page${at}.js`;
  });
  const flags = [
    ...["--noEmit", "--strict", "--allowJs", "--checkJs", "--skipDefaultLibCheck"],
    ...["--target", "es2023", "--module", "nodenext"],
  ];
  run("node_modules/typescript/bin/tsc", ...flags, "user.ts", "playground/main.js", ...pages);
});
