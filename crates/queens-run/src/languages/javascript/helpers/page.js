// The worker that runs one script in the page.
// It answers with the run's events, and then null.

onmessage = async ({ data }) => {
  /** @type {PageJob} */
  const job = JSON.parse(data);
  const { trial } = job;
  const [send, later, cancel] = [postMessage.bind(self), setTimeout.bind(self), clearTimeout.bind(self)];
  const STOP = Symbol("the run is over");
  let [printed, room, isSilent] = ["", trial.output, false];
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

  // The run is over when no timer is left. Pauses are left out, and the order is kept.
  const timers = new Set();
  /** @param {(...given: unknown[]) => void} work @param {unknown[]} given */
  function soon(work, pause = 0, ...given) {
    const timer = later(() => timers.delete(timer) && work(...given), Math.min(pause, 1));
    timers.add(timer);
    return timer;
  }
  const endWhenIdle = () => later(() => timers.size > 0 ? endWhenIdle() : finish(() => recorder.end("finished")), 1);

  const standIns = queensStandIns(job.file, trial, { write, soon, stop, hasRead: (waits) => recorder.emit("read", waits) });
  Object.assign(console, standIns.console);
  Object.assign(globalThis, standIns.names, { clearTimeout: (/** @type {number} */ timer) => timers.delete(timer) && cancel(timer) });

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
