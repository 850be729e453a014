// Runs Pyodide with the kit. The page sends the programs first, and then one request at a time.

const MOST_MEMORY = 512 * 2 ** 20;
const HOME = "/kit";

let server;
let memory;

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
  pyodide.pyimport("sys").path.append(HOME);
  const serving = pyodide.pyimport("hanoi_kit.workbench.worker.serving");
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
