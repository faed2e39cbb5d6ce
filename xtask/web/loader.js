// Unpacks and starts the program that is embedded in the page. The page calls `receive` with each
// piece of it as the browser reads the file, and then `start`.

// It is unpacked and compiled while the rest is still being read.
const unpacking = "DecompressionStream" in globalThis ? new DecompressionStream("gzip") : undefined;
const packed = unpacking?.writable.getWriter();
const compiled = unpacking && WebAssembly.compileStreaming(
  new Response(unpacking.readable, { headers: { "Content-Type": "application/wasm" } }));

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

/** @param {"no-webgl" | "too-old" | "failed"} id */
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
  // On a layout with other letters, the program goes by where the key is.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const isOurs = ["Control", "Meta", "Shift", "Alt", "AltGraph", "Enter", "Home", "End"].includes(event.key)
    || /^[ACOSYZ]$/.test(letter);
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  // In a lesson, F5 is a clicker's "start the show".
  return (isShortcut && !isOurs) || event.key === "F12" || (event.key === "F5" && !link.includes("mode=lesson"));
}

/**
 * Z85, with `~` for `<`: five characters to four bytes.
 * @param {string} text
 * @param {number} length
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decode(text, length) {
  const values = new Uint8Array(128);
  [..."0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&~>()[]{}@%$#"]
    .forEach((digit, value) => values[digit.charCodeAt(0)] = value);
  const words = new DataView(new ArrayBuffer(text.length / 5 * 4));
  for (let word = 0; word < text.length / 5; word++) {
    const at = 5 * word;
    let value = 0;
    for (let digit = at; digit < at + 5; digit++) {
      value = (Math.imul(value, 85) + (values[text.charCodeAt(digit)] ?? 0)) | 0;
    }
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 0, length);
}

/**
 * @param {Uint8Array<ArrayBuffer>[]} gzipped
 * @returns {Promise<ArrayBuffer>}
 */
function unpack(gzipped) {
  return new Response(new Blob(gzipped).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

let hasStarted = false;
let hasLeftFullscreen = false;
/** The view that is on show. */
let link = "";

/** @type {number | undefined} */
let nextTry;
/** The address as the page last left it. */
let ownHash = location.hash;

function showLinkInAddress() {
  clearTimeout(nextTry);
  // A new link is there before its event comes, and must not be written over meanwhile.
  if (link === "" || location.hash === `#${link}` || location.hash !== ownHash) {
    return;
  }
  try {
    history.replaceState(history.state, "", `#${link}`);
  } catch {
    // Safari throws after 100 changes in 10 seconds.
  }
  ownHash = location.hash;
  // Other browsers pass such changes over in silence.
  if (location.hash !== `#${link}`) {
    nextTry = setTimeout(showLinkInAddress, 1000);
  }
}

/** The program cannot draw again on a context that was lost, so it starts again at the same view. */
function comeBack() {
  showLinkInAddress();
  try {
    if (Date.now() - (history.state?.lostAt ?? 0) >= 30_000) {
      history.replaceState({ lostAt: Date.now() }, "");
      location.reload();
      return;
    }
  } catch {
    // With no note of this loss, the page could reload for ever.
  }
  queensPage.failed("WebGL");
}

globalThis.queensPage = {
  decode,
  unpack,

  /**
   * @param {string} text
   * @param {number} length
   * @param {number} fraction
   */
  receive(text, length, fraction) {
    // A failure also ends `compiled`, and is reported from there.
    packed?.write(decode(text, length)).catch(() => {});
    showProgress(0.7 * fraction);
  },

  async start() {
    hasStarted = true;
    queensFiles.keepOwnPage();
    packed?.close().catch(() => {});
    if (compiled === undefined) {
      showMessage("too-old");
      return;
    }
    if (!hasWebGl2()) {
      showMessage("no-webgl");
      return;
    }
    try {
      const program = await compiled;
      showProgress(0.85);
      await wasm_bindgen({ module_or_path: program });
      showProgress(0.95);
    } catch (error) {
      queensPage.failed(String(error));
    }
  },

  lesson: () => element("lesson").textContent ?? "",

  drawn() {
    element("cover").hidden = true;
    // bevy_egui's hidden box would take the keys from the canvas after a touch. The page has its own.
    document.getElementById("egui_text_agent")?.setAttribute("disabled", "");
    if (self === top) {
      element("queens").focus();
    }
  },

  // The program sleeps until there is input.
  wake() {
    element("queens").dispatchEvent(new PointerEvent("pointerout", { pointerType: "mouse" }));
  },

  /**
   * @param {string} now
   * @param {boolean} isAtRest
   */
  keepLink(now, isAtRest) {
    link = now;
    // Browsers ration changes of address, so it is not kept up with a moving search.
    if (isAtRest) {
      showLinkInAddress();
    }
  },

  hasLeftFullscreen() {
    const answer = hasLeftFullscreen;
    hasLeftFullscreen = false;
    return answer;
  },

  /** @param {string} cause */
  failed(cause) {
    element("cause").textContent = element("cause").textContent || cause;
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
addEventListener("keydown", (event) => {
  if (event.target instanceof HTMLCanvasElement && isTheBrowsers(event)) {
    event.stopPropagation();
  }
}, true);
addEventListener("keydown", (event) => event.key === "F5" && showLinkInAddress(), true);
addEventListener("webglcontextlost", comeBack, true);
addEventListener("fullscreenchange", () => {
  hasLeftFullscreen = document.fullscreenElement === null;
  queensPage.wake();
});
