// Stand-ins for the parts of Node that read and print, for a script that has no process of its own.

/** @param {string} file @param {PageJob["trial"]} trial @param {Streams} host */
globalThis.queensStandIns = (file, trial, host) => {
  const { write, soon, stop } = host;
  let [typed, hasRead] = [trial.input, false];

  /** Near enough to what Node shows. @param {unknown} value @returns {string} */
  function shown(value, depth = 0) {
    if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
    if (typeof value !== "object" || value === null || value instanceof Error || depth > 5) return String(value);
    if (Symbol.iterator in value) return `[ ${Array.from(Object(value), (item) => shown(item, depth + 1)).join(", ")} ]`;
    return `{ ${Object.entries(value).map(([key, field]) => `${key}: ${shown(field, depth + 1)}`).join(", ")} }`;
  }

  /** @param {unknown[]} values */
  function log(...values) {
    const first = values.shift();
    const begun = typeof first === "string" ? first.replace(/%[sdif]/g, (mark) => values.length ? shown(values.shift()) : mark) : shown(first ?? "");
    write(`${[begun, ...values.map((value) => shown(value))].join(" ")}\n`);
  }

  /** Where a keyboard would keep it waiting, this ends it. @param {boolean} wantsAll @returns {string | null} */
  function read(wantsAll) {
    const waits = trial.holds_input && (wantsAll || !typed.includes("\n"));
    if (!hasRead || waits) host.hasRead(waits);
    hasRead = true;
    if (waits) stop("finished");
    const end = wantsAll || !typed.includes("\n") ? typed.length : typed.indexOf("\n") + 1;
    const text = typed.slice(0, end);
    typed = typed.slice(end);
    return wantsAll ? text : text ? text.replace(/\n$/, "") : null;
  }

  /** What `process.stdin` and `readline` share. @param {string} kind the event that brings input */
  function reader(kind) {
    /** @type {Record<string, ((text?: string) => void)[]>} */
    const listeners = { [kind]: [], end: [], close: [] };
    let isOpen = true;
    const close = () => {
      if (isOpen) soon(() => [...listeners.end, ...listeners.close].forEach((listener) => listener()));
      isOpen = false;
    };
    const next = () => {
      const line = isOpen ? read(false) : null;
      if (line === null) return close();
      listeners[kind].forEach((listener) => listener(kind === "data" ? `${line}\n` : line));
      soon(next);
    };
    const own = {
      /** @param {string} event @param {(text?: string) => void} listener */
      on(event, listener) {
        if (listeners[event]?.push(listener) === 1 && event === kind) soon(next);
        return own;
      },
      /** @param {string} question @param {(answer: string) => void} [answered] */
      question(question, answered) {
        write(question);
        return new Promise((resolve) => soon(() => {
          const line = read(false);
          return line === null ? close() : (answered ?? resolve)(line);
        }));
      },
      async *[Symbol.asyncIterator]() {
        for (let line = read(false); line !== null; line = isOpen ? read(false) : null) yield line;
      },
    };
    return Object.assign(own, { once: own.on, close, pause: close, resume: () => own, setEncoding: () => own, prompt() {}, setPrompt() {}, fd: 0 });
  }

  /** @param {string} what @returns {never} */
  function lack(what) {
    throw Object.assign(new Error(what), { code: "MISSING" });
  }
  const prompt = () => read(false);
  const process = {
    argv: ["node", file, ...trial.arguments], env: {}, stdin: reader("data"), stdout: { write }, stderr: { write() {} },
    exit: (status = 0) => stop("finished", status ? `exit status ${status}` : ""), nextTick: queueMicrotask.bind(globalThis), on() {},
  };
  const readline = { createInterface: () => reader("line") };
  const modules = new Map(Object.entries({
    process, readline, "readline/promises": readline, "prompt-sync": () => prompt,
    "readline-sync": { question: prompt, questionInt: () => parseInt(prompt() ?? "") },
    fs: { readFileSync: (/** @type {unknown} */ path) => path === 0 || path === "/dev/stdin" ? read(true) : lack(String(path)) },
  }));
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => modules.get(name.replace(/^node:/, "")) ?? lack(name);
  return {
    console: { log, info: log, debug: log, dir: log, table: log },
    names: { process, module, exports: module.exports, require: Object.assign(require, { main: module }), prompt, alert: log, setTimeout: soon, setImmediate: soon },
  };
};
