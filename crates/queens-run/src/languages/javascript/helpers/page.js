// The worker that runs one script in the page, with stand-ins for the parts of Node that read and print.
// It answers with the run's events, and then null.

onmessage = async ({ data }) => {
  /** @type {PageJob} */
  const job = JSON.parse(data);
  const { trial } = job;
  const [send, later, cancel] = [postMessage.bind(self), setTimeout.bind(self), clearTimeout.bind(self)];
  const STOP = Symbol("the run is over");
  let [typed, printed, room, isSilent, hasRead] = [trial.input, "", trial.output, false, false];
  onmessage = null;

  const takeOutput = () => {
    const event = printed ? ["out", printed] : undefined;
    printed = "";
    return event;
  };
  const exit = () => {
    send(null);
    throw STOP;
  };
  const recorder = queensRecorder(job, { send, takeOutput, exit, silence: (is) => isSilent = is });
  /** @param {() => void} end */
  const finish = (end) => {
    if (printed) recorder.emit("out", takeOutput()?.[1]);
    end();
    send(null);
  };
  /** @param {string} how @returns {never} */
  const stop = (how, message = "") => {
    finish(() => recorder.end(how, null, message));
    throw STOP;
  };

  /** @param {unknown} text */
  function write(text) {
    if (isSilent) return true;
    printed += String(text);
    if ((room -= String(text).length) < 0) stop("output");
    // The page may end this worker at any moment.
    if (job.limits[0] === 0) recorder.emit("out", takeOutput()?.[1]);
    return true;
  }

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
    if (!hasRead || waits) recorder.emit("read", waits);
    hasRead = true;
    if (waits) stop("finished");
    const end = wantsAll || !typed.includes("\n") ? typed.length : typed.indexOf("\n") + 1;
    const text = typed.slice(0, end);
    typed = typed.slice(end);
    return wantsAll ? text : text ? text.replace(/\n$/, "") : null;
  }

  // The run is over when no timer is left. Pauses are left out, and the order is kept.
  const timers = new Set();
  /** @param {(...given: unknown[]) => void} work @param {unknown[]} given */
  function soon(work, pause = 0, ...given) {
    const timer = later(() => timers.delete(timer) && work(...given), Math.min(pause, 1));
    timers.add(timer);
    return timer;
  }
  const endWhenIdle = () => later(() => timers.size > 0 ? endWhenIdle() : finish(() => recorder.end("finished")), 1);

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
    argv: ["node", job.file, ...trial.arguments], env: {}, stdin: reader("data"), stdout: { write }, stderr: { write() {} },
    exit: (status = 0) => stop("finished", status ? `exit status ${status}` : ""), nextTick: queueMicrotask.bind(self), on() {},
  };
  const readline = { createInterface: () => reader("line") };
  const modules = new Map(Object.entries({
    process, readline, "readline/promises": readline, "prompt-sync": () => prompt,
    "readline-sync": { question: prompt, questionInt: () => parseInt(prompt() ?? "") },
    fs: { readFileSync: (/** @type {unknown} */ file) => file === 0 || file === "/dev/stdin" ? read(true) : lack(String(file)) },
  }));
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => modules.get(name.replace(/^node:/, "")) ?? lack(name);
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log });
  Object.assign(globalThis, {
    process, module, exports: module.exports, require: Object.assign(require, { main: module }), prompt, alert: log,
    setTimeout: soon, setImmediate: soon, clearTimeout: (/** @type {number} */ timer) => timers.delete(timer) && cancel(timer),
  });

  /** @param {unknown} error */
  const fail = (error) => error === STOP || finish(() => recorder.fail(error));
  let hasBegun = false;
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  // Only an error that nobody catches tells the line of a mistake in the syntax.
  addEventListener("error", (event) => {
    event.preventDefault();
    if (hasBegun) fail(event.error);
    else finish(() => recorder.end("compile", event.lineno <= job.lastLine ? event.lineno : null, String(event.error ?? event.message).replace(/Failed to execute '\w+' on '\w+': /, "")));
  });
  const $queensBegin = () => {
    hasBegun = true;
    if (trial.surveys) stop("finished");
  };
  Object.assign(globalThis, { $queensBegin });
  const source = job.source.replace(/^#!/, "//");
  const address = (/** @type {string} */ text) => `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
  if (job.isModule) {
    await import(address(`import "${address("$queensBegin()")}"; ${source}`)).then(endWhenIdle, (error) => hasBegun ? fail(error) : reportError(error));
  } else {
    // In a function, as in Node, her names hide ours and do not replace them.
    later(() => {
      importScripts(address(`$queensBegin(); (function () { ${source}\n})();`));
      endWhenIdle();
    });
  }
};
