// Runs Pyodide with the kit. The page sends the programs first, and then one request at a time.

const MOST_MEMORY = 512 * 2 ** 20;
const HOME = "/kit";

let server;
let memory;

/**
 * Safari 18 accepts WebAssembly's garbage collection, and then crashes in it (pyodide#5428 and #5670).
 * Pyodide uses it in two small modules, and takes JavaScript in place of one that does not compile.
 */
function refuseGarbageCollection() {
  const refuse = () => {
    throw new WebAssembly.CompileError();
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => (new TextDecoder().decode(bytes).includes("trampoline_call") ? refuse() : new Module(bytes)),
  });
  WebAssembly.compile = async () => refuse();
}

// The page sets this, and puts Pyodide below this script.
if (self.isWebKit) refuseGarbageCollection();

async function start({ module, library, lock, kit }) {
  // Pyodide fetches its parts, and nothing here may reach the network. So they are handed over.
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports);
    memory = instance.exports.memory;
    return { instance, module };
  };
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
  const pyodide = await self.loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: self.createPyodideModule,
    lockFileContents: lock,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    stderr: () => {},
  });
  pyodide.unpackArchive(kit, "zip", { extractDir: HOME });
  pyodide.pyimport("sys").path.extend([HOME, `${HOME}/chardet.zip`]);
  const serving = pyodide.pyimport("hanoi_kit.workbench.worker");
  server = serving.Server(HOME, (job, attempt) => postMessage({ pulse: [job, attempt] }));
  serving.close_the_doors(HOME, "/scratch");
}

self.onmessage = async ({ data }) => {
  try {
    if (data.module) await start(data);
    const answer = data.module ? "null" : server.answer(data);
    // Memory that has grown is never given back, except by a new worker.
    postMessage({ answer, isSpent: memory.buffer.byteLength > MOST_MEMORY / 2 });
  } catch (error) {
    const isStack = /call stack|too much recursion/i.test(error.message) && !error.type;
    postMessage({ cause: isStack ? "stack" : "died", reason: String(error.message).slice(-300) });
  }
};
