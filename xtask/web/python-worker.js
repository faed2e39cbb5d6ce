// The worker that holds Pyodide. Its first message has Pyodide's files and our recorder, and each
// later one a run to make. It answers with the run's events, and then null.

/** @param {Record<string, ArrayBuffer>} files */
async function loadRecorder(files) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const module = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  globalThis.fetch = async (address) => {
    const file = files[String(address).split("/").pop() ?? ""];
    return new Response(file, { status: file ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await (await module("pyodide.mjs")).loadPyodide({
    // Nothing is asked of this address: `fetch` answers from memory.
    indexURL: "https://pyodide.invalid/",
    packageBaseUrl: "https://pyodide.invalid/",
    createPyodideModule: (await module("pyodide.asm.mjs")).default,
    lockFileContents: text("pyodide-lock.json"),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });
  Object.keys(files).filter((name) => name.endsWith(".py")).forEach((name) => pyodide.FS.writeFile(name, text(name)));
  return pyodide.pyimport("python_page").record;
}

onmessage = async ({ data: files }) => {
  try {
    const record = await loadRecorder(files);
    onmessage = ({ data: trial }) => {
      try {
        record(trial, (/** @type {string} */ events) => postMessage(events));
        postMessage(null);
      } catch {
        // Python is beyond repair, and the page starts another.
        postMessage(false);
      }
    };
    postMessage("ready");
  } catch (error) {
    postMessage(String(error));
  }
};
