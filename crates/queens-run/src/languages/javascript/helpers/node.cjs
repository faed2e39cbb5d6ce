// Node loads this before her script. It sees how that ends, and gives it a browser's `prompt` and `alert`.

const fs = require("fs");
const Module = require("module");
require("./recorder.cjs");

const streams = process.env.QUEENS_STREAMS;
const events = fs.openSync(`${streams}/events`, "w");
let printed = 0;
let typed = Buffer.alloc(0);

const recorder = queensRecorder(JSON.parse(fs.readFileSync(`${streams}/job`, "utf8")), {
  send: (/** @type {string} */ text) => fs.writeSync(events, text),
  takeOutput() {
    const before = printed;
    printed = fs.fstatSync(1).size;
    return printed > before ? ["printed", printed] : undefined;
  },
  /** @param {boolean} isSilent */
  silence(isSilent) {
    if (isSilent) process.stdout.write = () => true;
    else Reflect.deleteProperty(process.stdout, "write");
  },
  exit: () => process.exit(0),
});
process.on("uncaughtExceptionMonitor", recorder.fail);
process.on("exit", (status) => recorder.end("finished", null, status ? `exit status ${status}` : ""));

/** A browser asks in a box of its own, so nothing is printed. */
function prompt() {
  for (let count = 1; count > 0 && !typed.includes("\n");) {
    const more = Buffer.alloc(1 << 16);
    count = fs.readSync(0, more, 0, more.length, null);
    typed = Buffer.concat([typed, more.subarray(0, count)]);
  }
  const end = typed.includes("\n") ? typed.indexOf("\n") + 1 : typed.length;
  const line = end > 0 ? typed.subarray(0, end).toString().replace(/\r?\n$/, "") : null;
  typed = typed.subarray(end);
  return line;
}

Object.assign(globalThis, { prompt, alert: (/** @type {unknown} */ text) => console.log(String(text)) });

// The packages with which a course gives Node a `prompt`.
const standIns = new Map(Object.entries({
  "prompt-sync": () => prompt,
  "readline-sync": { question: prompt, questionInt: () => parseInt(prompt() ?? "") },
}));
const usual = Module.prototype.require;
Module.prototype.require = function (/** @type {string} */ name) {
  return standIns.get(name) ?? usual.call(this, name);
};
