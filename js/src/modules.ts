// The WebAssembly module: loading its files, calling it, and replacing it once it has trapped.

import { type Failure, LogigridError } from "./errors.js";
import { plain, Source } from "./source.js";
import bind from "./wasm/glue.js";

/** What wasm-bindgen's glue gives. Each has an instance of its own. */
export interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.ModuleImports>;
  initSync(options: { module: WebAssembly.Module }): WebAssembly.ModuleImports;
  call(family: string, name: string, subject: Source, json: string): string;
  solveGrid(subject: Source, json: string): Int32Array;
}

interface Node {
  process: { getBuiltinModule(name: "fs/promises"): { readFile(url: URL): Promise<BufferSource> } };
}

const NOTHING = new Source({ form: "", text: "" });

async function download(url: URL): Promise<BufferSource> {
  // An `import` of Node's module would trouble every bundler.
  if (url.protocol === "file:" && "process" in globalThis) {
    return (globalThis as unknown as Node).process.getBuiltinModule("fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await download(url));
  } catch (cause) {
    const message =
      `${url.href} could not be loaded (${String(cause)}); serve the package's .wasm files ` +
      "beside its scripts, or with Vite 7 or older put logigrid in `optimizeDeps.exclude`";
    throw new LogigridError({ kind: "load", message }, { cause });
  }
}

/** The first file has the memory. The others are instantiated with its exports. */
let first: WebAssembly.Module;
const others: WebAssembly.Module[] = [];
let instance: { bindings: Bindings; exports: WebAssembly.ModuleImports } | undefined;
let coreLoading: Promise<void> | undefined;
let hasReader = false;

function live(): NonNullable<typeof instance> {
  if (instance) return instance;
  const bindings = bind();
  const exports = bindings.initSync({ module: first });
  for (const module of others) new WebAssembly.Instance(module, { engine: exports });
  return (instance = { bindings, exports });
}

function add(module: WebAssembly.Module): void {
  new WebAssembly.Instance(module, { engine: live().exports });
  others.push(module);
}

export function loadCore(): Promise<void> {
  return (coreLoading ??= Promise.all([
    compile(new URL("./wasm/engine.wasm", import.meta.url)),
    compile(new URL("./wasm/reasoner.wasm", import.meta.url)),
    compile(new URL("./wasm/toolkit.wasm", import.meta.url)),
  ]).then(async ([engine, ...rest]) => {
    // Chromium's main thread instantiates a file of over 8 MB, as for debugging, only in this way.
    const bindings = bind();
    instance = { bindings, exports: await bindings({ module_or_path: (first = engine) }) };
    rest.forEach(add);
  }));
}

export async function loadAll(reader: URL): Promise<void> {
  const [module] = await Promise.all([compile(reader), loadCore()]);
  add(module);
  hasReader = true;
}

export function requireReader(): void {
  if (hasReader) return;
  const message =
    'this call needs the English reader, which "logigrid/core" lacks; import "logigrid"';
  throw new LogigridError({ kind: "load", message });
}

function written(options: unknown, placed?: object): string {
  if (options === undefined && placed === undefined) return "";
  return JSON.stringify({ options: plain(options, ""), placed: plain(placed, "") });
}

function valueOf<T>(answer: string): T {
  const { value, failure } = JSON.parse(answer) as { value: T; failure?: Failure };
  if (failure) throw new LogigridError(failure);
  return value;
}

/** A trap unwinds nothing, so the instance cannot be trusted again. */
function crashed(cause: unknown): never {
  instance = undefined;
  const message =
    `the call ran out of memory or stack, or met a bug (${String(cause)}); ` +
    "try a smaller puzzle. Later calls are not affected";
  throw new LogigridError({ kind: "crash", message }, { cause });
}

/** The calls of one module of the Rust crate. */
function family(family: "engine" | "generator" | "reader") {
  return {
    /** `placed` has the arguments that the user gives by place, under their names. */
    call<T>(name: string, subject: Source | null, options?: unknown, placed?: object): T {
      if (family === "reader") requireReader();
      const json = written(options, placed);
      let answer: string;
      try {
        answer = live().bindings.call(family, name, subject ?? NOTHING, json);
      } catch (cause) {
        crashed(cause);
      }
      return valueOf(answer);
    },
  };
}

export function solveGrid(puzzle: Source, options: unknown): Int32Array {
  const json = written(options);
  try {
    return live().bindings.solveGrid(puzzle, json);
  } catch (cause) {
    return typeof cause === "string" ? valueOf(cause) : crashed(cause);
  }
}

export const engine = family("engine");
export const generator = family("generator");
export const reader = family("reader");
