// @ts-check
/// <reference lib="webworker" />
// Downloads and starts Pyodide, then hands each request to inside/session.py.

const TYPES = {
  "pyodide.mjs": "text/javascript",
  "pyodide.asm.mjs": "text/javascript",
  "pyodide.asm.wasm": "application/wasm",
  "python_stdlib.zip": "application/zip",
};
const SILENCE = 30_000;
let received = 0;

class Absent extends Error {}

/** @param {PythonMessage} message */
const tell = (message) => postMessage(message);

/** Pyodide would fetch its files itself, but reports no progress, and hangs if one fails.
 * @param {string} url @param {string} type @param {RequestCache} cache */
async function download(url, type, cache = "default") {
  const controller = new AbortController();
  const wait = () => setTimeout(() => controller.abort(), SILENCE);
  let timer = wait();
  const response = await fetch(url, { cache, signal: controller.signal });
  if (response.status === 404) throw new Absent(url);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${url}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = wait();
      received += chunk.length;
      tell({ kind: "progress", bytes: received });
      next.enqueue(chunk);
    },
  });
  const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  clearTimeout(timer);
  return new Blob([content], { type });
}

/** @param {{folder: string, usesCdn: boolean, code: string}} places */
async function start({ folder, usesCdn, code }) {
  const lock = JSON.parse(await (await download(`${folder}pyodide-lock.json`, "")).text());
  const [numpy, book, loader, engine, wasm, library] = await Promise.all([
    download(folder + (usesCdn ? lock.packages.numpy.file_name : "numpy.zip"), ""),
    download(code, "", "no-cache"),
    ...Object.entries(TYPES).map(([name, type]) => download(folder + name, type)),
  ]);
  const fetchElsewhere = fetch;
  globalThis.fetch = async (url, options) =>
    String(url).endsWith("pyodide.asm.wasm") ? new Response(wasm) : fetchElsewhere(url, options);
  // Given a damaged file, Pyodide only warns, and waits for ever.
  const failure = new Promise((_, reject) => {
    console.warn = (reason) => reason instanceof Error && reject(reason);
  });
  const { loadPyodide } = await import(URL.createObjectURL(loader));
  const loading = loadPyodide({
    indexURL: folder,
    lockFileContents: lock,
    stdLibURL: URL.createObjectURL(library),
    createPyodideModule: (await import(URL.createObjectURL(engine))).default,
    stdin: () => null,
  });
  const pyodide = await Promise.race([loading, failure]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const each of [numpy, book])
    pyodide.unpackArchive(await each.arrayBuffer(), "zip", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide.pyimport("bendbook.runnable.inside.session").run;
}

/** @type {(request: string, send: (message: string) => void) => void} */
let run;

addEventListener("message", async ({ data }) => {
  try {
    if (run) {
      tell({ kind: "started" });
      run(data, (message) => tell(JSON.parse(message)));
      tell({ kind: "done" });
    } else {
      run = await start(data);
      tell({ kind: "ready" });
    }
  } catch (error) {
    console.error(error);
    const isAbsent =
      error instanceof Absent && error.message.startsWith(data.folder) && !data.usesCdn;
    tell({ kind: typeof data === "string" ? "crashed" : isAbsent ? "absent" : "unreachable" });
  }
});
