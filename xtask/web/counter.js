// Counts solutions for the program, with SIMD and in a worker, where the browser can do both.

/** @type {Map<number, {worker?: Worker, count?: number}>} */
const counts = new Map();
let latestCount = 0;
/** @type {PackedFile} */
let counterFile = { text: "", length: 0 };

globalThis.queensCounter = {
  /** @param {PackedFile} file */
  receive(file) {
    counterFile = file;
  },

  /** @param {string} request */
  start(request) {
    /** @type {{worker?: Worker, count?: number}} */
    const own = {};
    const id = ++latestCount;
    counts.set(id, own);
    queensPage.unpack([queensPage.decode(counterFile.text, counterFile.length)]).then((module) => {
      if (counts.has(id)) {
        const source = document.getElementById("counter-worker")?.textContent ?? "";
        own.worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`);
        own.worker.onmessage = ({ data }) => own.count = data;
        own.worker.onerror = () => own.count = -1;
        own.worker.postMessage({ module, ...JSON.parse(request) });
      }
    }).catch(() => own.count = -1);
    return id;
  },

  /** @param {number} id */
  poll: (id) => counts.get(id)?.count,

  /** @param {number} id */
  stop(id) {
    counts.get(id)?.worker?.terminate();
    counts.delete(id);
  },
};
