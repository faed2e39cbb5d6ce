// Unpacks and starts the program that is embedded in the page. The page calls `receive` with each
// piece of it as the browser reads the file, and then `start`.

/** @type {Uint8Array<ArrayBuffer>[]} */
const pieces = [];

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} fraction */
function showProgress(fraction) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = fraction;
}

/** @param {"no-webgl" | "failed"} id */
function showMessage(id) {
  element("loading").hidden = true;
  element("cover").hidden = false;
  element(id).hidden = false;
}

/** @returns {boolean} */
function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * The program takes every key that it is given; these are left to the browser.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isTheBrowsers(event) {
  return ((event.ctrlKey || event.metaKey) && !"cosyz".includes(event.key.toLowerCase())) || event.key === "F12";
}

/**
 * Z85, with `~` for `<`: five characters to four bytes.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decode(text) {
  const values = new Uint8Array(128);
  [..."0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&~>()[]{}@%$#"]
    .forEach((digit, value) => values[digit.charCodeAt(0)] = value);
  const words = new DataView(new ArrayBuffer(text.length / 5 * 4));
  for (let word = 0; word < text.length / 5; word++) {
    let value = 0;
    for (let digit = 0; digit < 5; digit++) {
      value = value * 85 + (values[text.charCodeAt(5 * word + digit)] ?? 0);
    }
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer);
}

let hasStarted = false;

globalThis.queensPage = {
  /**
   * @param {string} text
   * @param {number} length
   * @param {number} fraction
   */
  receive(text, length, fraction) {
    pieces.push(decode(text).subarray(0, length));
    showProgress(0.7 * fraction);
  },

  async start() {
    hasStarted = true;
    if (!hasWebGl2()) {
      showMessage("no-webgl");
      return;
    }
    try {
      const packed = new Blob(pieces.splice(0)).stream();
      const program = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
      showProgress(0.85);
      await wasm_bindgen({ module_or_path: program });
      showProgress(0.95);
    } catch (error) {
      queensPage.failed(String(error));
    }
  },

  drawn() {
    element("cover").hidden = true;
    element("queens").focus();
  },

  /** @param {string} cause */
  failed(cause) {
    element("cause").textContent ||= cause;
    showMessage("failed");
  },

  isProbed: () => globalThis.queensProbe !== undefined,

  /** @param {string} state */
  report(state) {
    globalThis.queensProbe = state;
  },
};

// A file that was cut short in copying ends before it reaches `start`.
addEventListener("load", () => hasStarted || queensPage.failed(""));
// The program's own changes of address fire no event, so this is a new link.
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
addEventListener("webglcontextlost", () => queensPage.failed("WebGL"), true);
