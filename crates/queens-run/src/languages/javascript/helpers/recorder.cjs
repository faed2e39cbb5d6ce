// Writes how a script ends and, if it is a copy with calls of `$queens`, what it does, as
// docs/recordings.md describes. It draws no conclusions. Node and the page both use it.

/** @param {Job} job @param {Host} host */
globalThis.queensRecorder = (job, host) => {
  const [lines, stops, longestList, longestSide, mostRows, deepest] = job.limits;
  const DEEPEST_VALUE = 5;
  const WHOLE = 80_000;
  /** The calls that the recording has open. The first has the global variables. @type {Call[]} */
  const open = [{ name: "", seen: new Map() }];
  /** @type {Readers} */
  let globals = {};
  let events = "";
  let hasEnded = false;
  // What a file does before our call is not recorded.
  let linesLeft = job.hasCall ? 0 : lines;
  host.silence(job.hasCall);

  const named = new Set(["Object", undefined, ...job.classes]);
  /** A plain object, or one of a class that she names. @param {unknown} value @returns {value is Record<string, unknown>} */
  const hasFields = (value) =>
    Object.prototype.toString.call(value) === "[object Object]" && value !== globalThis &&
    named.has(Object.getPrototypeOf(value)?.constructor?.name) && Object.keys(Object(value)).length <= longestList;

  /** Its own, without calling a getter. @param {object} object @returns {[string, unknown][]} */
  const fields = (object) => Object.keys(object).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)?.value]);

  /** @param {unknown} value @param {boolean} isWhole @returns {string} */
  function json(value, isWhole, depth = 0) {
    if (typeof value === "number") return Number.isFinite(value) ? String(value) : "null";
    if (typeof value === "boolean") return String(value);
    if (typeof value === "bigint") return json(Number(value), isWhole);
    if (typeof value === "string") return JSON.stringify(value.slice(0, isWhole ? 100 * WHOLE : 100 * longestList));
    if (value === null || value === undefined) return "null";
    const [most, rows, side] = isWhole ? [WHOLE, WHOLE, WHOLE] : [longestList, mostRows, longestSide];
    /** @param {ArrayLike<unknown>} items */
    const list = (items, count = most) => {
      let text = "[";
      for (let at = 0; at < items.length && at < count; at++) text += (at ? "," : "") + json(items[at], isWhole, depth + 1);
      return text + "]";
    };
    if (depth > DEEPEST_VALUE) return '{"text":"…"}';
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = /** @type {ArrayLike<unknown>} */ (value);
      const isLong = items.length > rows && (typeof items[0] === "string" ? items[0].length > 1 : Array.isArray(items[0]));
      return isLong ? `{"length":${items.length}}` : list(items, depth > 0 ? side : most);
    }
    if (value instanceof Set || value instanceof Map) {
      return value.size > most ? `{"length":${value.size}}` : `{"${value instanceof Set ? "set" : "map"}":${list([...value])}}`;
    }
    return hasFields(value) ? list(fields(value).map(([, field]) => field)) : '{"text":"…"}';
  }

  /** Records a variable if it has changed. An object's fields are variables of their own.
   * @param {Call} call @param {string} name @param {unknown} value */
  function note(call, name, value, depth = 0) {
    if (value === undefined || typeof value === "function") return;
    let text;
    if (hasFields(value)) {
      const own = fields(value);
      // An object is often used as a table, and then its keys come and go.
      if (own.some(([key]) => /^[a-z_$][\w$]*$/i.test(key)) || name === "this") {
        if (depth < 2) own.forEach(([key, field]) => note(call, `${name}.${key.replace(/[^\w$]/g, "_")}`, field, depth + 1));
        return;
      }
      text = json(new Map(own.map(([key, field]) => [Number.isNaN(Number(key)) ? key : Number(key), field])), false);
    }
    text ??= json(value, false);
    if (call.seen.get(name) === text || text.startsWith('{"text"')) return;
    call.seen.set(name, text);
    events += `["${call === open[0] ? "global" : "set"}","${name}",${text}]\n`;
  }

  /** @param {Call} call @param {Readers} readers */
  function noteAll(call, readers) {
    for (const name in readers) {
      try {
        note(call, name, readers[name]());
      } catch {
        // It is not declared yet.
      }
    }
  }

  /** A recording has one stack, so a generator's call ends when it yields, and begins again. @param {Call} call */
  function resume(call) {
    if (!open.includes(call)) {
      if (call.caller && !call.caller.hasEnded) resume(call.caller);
      open.push(call);
      call.seen.clear();
      events += `["call",${JSON.stringify(call.name)}]\n`;
    }
    for (; open[open.length - 1] !== call; open.pop()) events += '["return"]\n';
  }

  function flush() {
    if (!hasEnded && events) host.send(events);
    events = "";
  }

  function takeOutput() {
    const event = host.takeOutput();
    if (event) recorder.emit(...event);
  }

  /** @type {Recorder} */
  const recorder = {
    globals(readers) {
      globals = readers;
    },

    enter(name) {
      if (linesLeft === 0) return open[0];
      const call = { name, caller: open[open.length - 1], seen: new Map() };
      resume(call);
      return call;
    },

    leave(call) {
      if (linesLeft === 0 || call === open[0]) return;
      call.hasEnded = true;
      if (open.includes(call)) resume(open[open.indexOf(call) - 1]);
    },

    step(own, line, readers, result) {
      if (linesLeft === 0) return;
      const call = own ?? open[0];
      takeOutput();
      resume(call);
      noteAll(open[0], globals);
      noteAll(call, readers);
      note(call, "return", result);
      events += `${line}\n`;
      if (--linesLeft === 0 || open.length > deepest) {
        linesLeft = 0;
        recorder.emit("cut");
        if (!stops) return;
        recorder.end("time");
        host.exit();
      } else if (events.length > 1 << 16) {
        flush();
      }
    },

    call(call) {
      host.silence(false);
      linesLeft = lines;
      const result = Object(call(job.size, job.size));
      // Each is taken as it comes, as a loop that printed them would see it.
      const items = [];
      if (typeof result.next === "function") for (const item of result) if (items.push(json(item, true)) === WHOLE) break;
      const value = result.valueOf();
      const text = typeof result.next === "function" ? `[${items}]` : hasFields(value) ? "null" : json(value, true);
      events += `["result",${text}]\n`;
      flush();
    },

    emit(...event) {
      events += `${JSON.stringify(event)}\n`;
      flush();
    },

    /** Only the first counts. */
    end(how, line = null, message = "") {
      if (linesLeft > 0) takeOutput();
      recorder.emit("end", how, line, message.slice(0, 300));
      hasEnded = true;
    },

    fail(thrown) {
      const { name, message, stack, code } = thrown instanceof Error ? Object(thrown) : { name: "Error", message: String(thrown), stack: "", code: "" };
      const frames = String(stack).split("\n").filter((frame) => /^\s+at |@/.test(frame)).flatMap((frame) => {
        const [, file, line] = /^(.*):(\d+):\d+\)?$/.exec(frame) ?? [];
        const isHers = [job.file, encodeURI(job.file)].some((own) => file?.replace(/\\/g, "/").endsWith(own));
        return isHers ? [Number(line)] : [];
      });
      const hers = frames.filter((line) => line <= job.lastLine);
      const count = (/** @type {number} */ line) => hers.filter((other) => other === line).length;
      const commonest = [...hers].sort((a, b) => count(b) - count(a))[0];
      const said = `${name}: ${message}`;
      // Node gives its own failures a code, such as for a module or a file that is missing.
      if ((code && code !== "ERR_ASSERTION" && name === "Error") || (name === "ReferenceError" && job.usesPage)) recorder.end("needs", hers[0], said.split("\n")[0]);
      else if (hers.length === 0 && frames.length > 0) recorder.end("call", null, said);
      else if (/^(Maximum call stack size exceeded|too much recursion)/.test(message)) recorder.end("recursion", commonest, said);
      else recorder.end("crashed", hers[0], said);
    },
  };
  Object.defineProperty(globalThis, "$queens", { value: recorder });
  return recorder;
};
