// Runs a student's program in a worker, which has neither the page nor, by the page's policy, the
// network. Python comes in a second file, which is loaded when it is first needed, and its worker
// serves run after run. JavaScript has a new worker each time, whose script comes with the job.

/** Seconds past a run's own limit, after which it is taken to be stuck where it cannot look at the time. */
const GRACE = 2;
const ownNonce = document.currentScript?.nonce ?? "";

/** @type {PythonFile | undefined} */
let pythonFile;
/** @type {Promise<Worker> | undefined} */
let python;
/** @type {Worker | undefined} */
let javaScript;
/** @type {ProgramRun} */
let run = { state: "ended", events: [] };

/** @returns {Promise<PythonFile>} */
function loadPythonFile() {
  return new Promise((resolve, reject) => {
    // `fetch` cannot read a file from a disk, but a script can be loaded from one.
    const script = document.createElement("script");
    script.nonce = ownNonce;
    script.src = "queens-python.js";
    script.onload = script.onerror = () => pythonFile ? resolve(pythonFile) : reject(new Error("missing"));
    document.head.append(script);
  });
}

/** @returns {Promise<Worker>} */
async function startPython() {
  const file = pythonFile ?? await loadPythonFile();
  const unpack = async (/** @type {[string, PackedFile]} */ [name, { text, length }]) =>
    [name, await queensPage.unpack([queensPage.decode(text, length)])];
  const files = Object.fromEntries(await Promise.all(Object.entries(file.files).map(unpack)));
  // From a disk, a module worker can be made only from a `data:` address, which also gives it no origin.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(file.worker)}`, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => data === "ready" ? resolve(worker) : reject(new Error(String(data)));
    worker.onerror = reject;
    worker.postMessage(files, Object.values(files));
  });
}

/** @param {ProgramRun["state"]} state */
function endRun(state) {
  clearTimeout(run.timer);
  run.state = state;
  if (javaScript) {
    javaScript.terminate();
    javaScript = undefined;
  } else if (state !== "ended") {
    queensPrograms.forget();
  }
}

globalThis.queensPrograms = {
  /** @param {PythonFile} file */
  receive(file) {
    pythonFile = file;
  },

  /** @param {string} trial */
  async start(trial) {
    /** @type {ProgramRun} */
    const own = run = { state: "running", events: [] };
    const { worker: script, seconds } = JSON.parse(trial);
    javaScript?.terminate();
    javaScript = script && new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
    const worker = javaScript ?? await (python ??= startPython()).catch(() => undefined);
    if (run !== own || own.state !== "running") {
      return;
    }
    if (worker === undefined) {
      endRun("missing");
      return;
    }
    own.timer = setTimeout(() => endRun("killed"), 1000 * (seconds + (script ? 0 : GRACE)));
    let room = 100_000_000;
    worker.onmessage = ({ data }) => {
      if (run !== own || own.state !== "running") {
        return;
      } else if (data === null) {
        endRun("ended");
      } else if (typeof data === "string" && (room -= data.length) > 0) {
        own.events.push(data);
      } else {
        endRun("killed");
      }
    };
    worker.postMessage(trial);
  },

  stop: () => run.state === "running" && endRun("killed"),

  forget() {
    python?.then((worker) => worker.terminate(), () => {});
    python = undefined;
  },

  state: () => run.state,

  takeEvents: () => run.events.splice(0).join(""),
};
