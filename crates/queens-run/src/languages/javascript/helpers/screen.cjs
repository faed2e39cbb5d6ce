// Runs the variants of a script one after another, each until it ends or has no fuel left. Node and the page both use it.

/** @param {ScreenJob} job @param {(events: string) => void} send @param {(text: string) => Script} evaluate */
globalThis.queensScreen = async (job, send, evaluate) => {
  /** How many turns of the promises' queue may bring another timer. */
  const TURNS = 8;

  /** @param {string} text */
  async function run(text) {
    let [printed, result, fuel, how] = ["", "", job.fuel, ""];
    /** @type {(() => void)[]} */
    const timers = [];
    /** @param {string} why @returns {never} */
    const stop = (why) => {
      how ||= why;
      throw why;
    };
    const turn = () => --fuel < 0 && stop("time");
    const { console, names } = queensStandIns(job.name, job.trial, {
      write: (text) => (printed += text).length <= job.trial.output || stop("output"),
      soon: (work, _, ...given) => timers.push(() => work(...given)),
      stop,
      hasRead() {},
    });
    const $queens = {
      turn,
      /** @param {(N: number | null, n: number | null) => unknown} call */
      call(call) {
        printed = "";
        const value = Object(call(job.size, job.size));
        result = `["result",${JSON.stringify(typeof value.next === "function" ? [...value] : value.valueOf())}]\n`;
      },
    };
    /** In a function, her names hide ours. @param {string} source @param {{ exports: unknown }} module */
    const load = (source, module) => {
      /** @param {string} name */
      const require = (name) => {
        const file = [name, `${name}.js`].map((path) => path.replace(/^\.\//, "")).find((path) => path in job.files);
        if (file === undefined) return names.require(name);
        const own = { exports: {} };
        load(job.files[file] ?? text, own).catch(() => how ||= "crashed");
        return own.exports;
      };
      const given = { ...names, console: { ...console, error() {}, warn() {}, time() {}, timeEnd() {} }, $queens, module, exports: module.exports, require: Object.assign(require, { main: names.module }) };
      return evaluate(`(${Object.keys(given)}) => (async function () { ${source.replace(/^#!/, "//")}\n})()`)(...Object.values(given));
    };
    try {
      load(job.files[job.name] ?? text, names.module).catch(() => how ||= "crashed");
      do {
        turn();
        timers.shift()?.();
        for (let count = 0; count < TURNS; count++) await null;
      } while (timers.length > 0 && !how);
    } catch (error) {
      how ||= error instanceof SyntaxError ? "compile" : "crashed";
    }
    return `${JSON.stringify(["out", printed])}\n${result}["end","${how || "finished"}",null,""]\n`;
  }

  for (const [place, text] of job.texts.entries()) {
    send(`["variant",${place}]\n`);
    send(await run(text));
  }
};
