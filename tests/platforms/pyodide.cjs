// Installs a wheel in Pyodide, and runs package.py there:  node pyodide.cjs WHEEL CHECKOUT
/* global process */
const { readFileSync, writeFileSync } = require("node:fs");
const { Worker } = require("node:worker_threads");
const { loadPyodide } = require("pyodide");

const [wheel, checkout] = process.argv.slice(2);
const SIGINT = 2;

loadPyodide()
  .then(async (python) => {
    await python.loadPackage(wheel);
    python.mountNodeFS("/checkout", checkout);

    // A page interrupts Python so, from another thread.
    const signal = new Uint8Array(new SharedArrayBuffer(1));
    python.setInterruptBuffer(signal);
    const raise = `const { workerData, parentPort } = require("node:worker_threads");
      parentPort.once("message", () => setTimeout(() => (workerData[0] = ${SIGINT}), 500));`;
    const worker = new Worker(raise, { eval: true, workerData: signal });
    await new Promise((started) => worker.once("online", started));
    globalThis.interruptSoon = () => worker.postMessage(null);

    python.runPython('import sys; sys.argv = ["package.py", "/checkout"]');
    python.runPython(readFileSync(`${checkout}/tests/platforms/package.py`, "utf8"));
    writeFileSync("transcript", python.FS.readFile("transcript"));
  })
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
