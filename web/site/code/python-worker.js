// Runs in the sandbox, from its text, so it imports nothing. python.js is at the other end.

const HOME = "https://python.invalid/";
const PAGE_BYTES = 65536;

/** @param {ArrayBuffer} bytes of a module */
const imported = (bytes) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`);

/** Memory that cannot grow is a MemoryError to Python. @param {number} most in bytes */
function limitMemory(most) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > most) throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

/** @param {{ files: Record<string, ArrayBuffer>, tracer: string[][], memory: number }} setting */
async function start({ files, tracer, memory }) {
  limitMemory(memory);
  globalThis.fetch = async (address) => {
    const file = files[String(address).replace(HOME, "")];
    if (!file) throw new TypeError("A program has no network here.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => imported(files[name])),
  );
  const quiet = { stdout() {}, stderr() {} };
  const python = await loadPyodide({
    indexURL: HOME,
    createPyodideModule,
    env: { PYTHONHASHSEED: "0" },
    ...quiet,
  });
  python.FS.mkdirTree("/lab/tracer");
  for (const [name, text] of tracer) python.FS.writeFile(`/lab/tracer/${name}`, text);
  return python.runPython(`
import json, sys
sys.path.append("/lab")
from tracer.session import trace
lambda request, send, loads=json.loads, trace=trace: trace(loads(request), send)`);
}

self.onmessage = ({ ports: [port] }) => {
  /** @type {(request: string, send: (text: string) => void) => void} */
  let trace;
  port.onmessage = async ({ data }) => {
    try {
      if (typeof data === "string") trace(data, (text) => port.postMessage(text));
      else trace = await start(data);
      port.postMessage({});
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
};
