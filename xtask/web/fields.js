// Keeps one of the browser's own text fields over each box that the program draws, so that input
// methods, on-screen keyboards and screen readers work. What is done in them goes back as requests.

/** @type {Map<string, {field: Field, frame: HTMLElement, box: FieldBox}>} */
const fields = new Map();
/** @type {[deed: string, id: string, value: string][]} */
const fieldRequests = [];
/** @type {(request: string) => string} */
let indent = () => "null";
/** While the page itself moves the focus, the program need not be told. */
let isMovingFocus = false;
/** @type {Pick<Fields, "focus" | "isSettled">} */
let program = { focus: null, isSettled: false };
/** @type {EventTarget | null} */
let composingIn = null;

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", PageUp: "PgUp", PageDown: "PgDn", Escape: "Esc",
};

/**
 * @param {string} deed
 * @param {string} id
 * @param {string} value
 */
function tell(deed, id, value = "") {
  fieldRequests.push([deed, id, value]);
  queensPage.wake();
}

/** @param {HTMLElement} element */
function moveFocusTo(element) {
  isMovingFocus = true;
  element.focus({ preventScroll: true });
  isMovingFocus = false;
}

/**
 * The key as the program's controls name it.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function keyName(event) {
  const hasControl = (event.ctrlKey && !event.altKey) || event.metaKey;
  // On a layout with other letters, a shortcut goes by where its key is.
  const key = hasControl && /^\p{L}$/u.test(event.key) && !/^[a-z]$/i.test(event.key) ? event.code.slice(3) : event.key;
  return `${hasControl ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}`;
}

/**
 * Returns whether it was a key that indents.
 * @param {FieldBox} box
 * @param {string} key
 * @returns {boolean}
 */
function indentIn(box, key) {
  const [old, start, end] = [box.value, box.selectionStart ?? 0, box.selectionEnd ?? 0];
  /** @type {[string, string, string] | null} */
  const parts = JSON.parse(indent(JSON.stringify([key, [old.slice(0, start), old.slice(start, end), old.slice(end)]])));
  if (parts === null) {
    return false;
  }
  // Only this deprecated command changes a field's text and leaves its undo whole.
  const [text, first] = [parts.join(""), old.slice(0, start).lastIndexOf("\n") + 1];
  const lineEnd = old.indexOf("\n", end);
  const kept = lineEnd < 0 ? 0 : old.length - lineEnd;
  if (text !== old) {
    const lines = text.slice(first, text.length - kept);
    box.setSelectionRange(first, old.length - kept);
    document.execCommand(lines === "" ? "delete" : "insertText", false, lines);
  }
  box.setSelectionRange(parts[0].length, parts[0].length + parts[1].length);
  return true;
}

/**
 * @param {string} id
 * @param {KeyboardEvent} event
 */
function onKey(id, event) {
  const own = fields.get(id);
  // Safari ends a composition before the Enter that ends it, and marks that key with 229.
  if (own === undefined || event.isComposing || event.keyCode === 229) {
    return;
  }
  const [{ field, box }, key, all] = [own, keyName(event), [...fields.values()]];
  const neighbour = all[all.indexOf(own) + (event.shiftKey ? -1 : 1)];
  if (field.kind === "code" && indentIn(box, key)) {
    event.preventDefault();
  } else if (event.key === "Tab" && String(neighbour?.field.keys) === String(field.keys)) {
    // At once, because what she types next must not wait for a frame.
    event.preventDefault();
    neighbour?.box.focus({ preventScroll: true });
  } else if (field.keys.includes(key) || key === "Esc" || (key === "Enter" && box instanceof HTMLInputElement)) {
    event.preventDefault();
    tell("key", id, key);
    // The keys that follow then line up behind it. The canvas would miss a modifier that is down.
    if (!key.includes("+")) {
      moveFocusTo(element("queens"));
    }
  }
}

/**
 * The wheel and a finger scroll the form that a field is in, unless the field itself has more to show.
 * @param {string} id
 * @param {FieldBox} box
 */
function passScrollingOn(id, box) {
  let touchedAt = 0;
  const scroll = (/** @type {number} */ down) => box.scrollHeight <= box.clientHeight + 4 && tell("scroll", id, String(down));
  /** @type {HTMLElement} */
  const target = box;
  target.addEventListener("wheel", (event) => scroll(event.deltaY), { passive: true });
  target.addEventListener("touchstart", (event) => touchedAt = event.touches[0]?.clientY ?? 0, { passive: true });
  target.addEventListener("touchmove", (event) => {
    const now = event.touches[0]?.clientY ?? touchedAt;
    scroll(touchedAt - now);
    touchedAt = now;
  }, { passive: true });
}

/**
 * @param {HTMLElement} frame
 * @param {FieldBox} box
 */
function numberLines(frame, box) {
  const numbers = frame.querySelector("pre");
  if (numbers !== null) {
    numbers.textContent = box.value.split("\n").map((_, index) => index + 1).join("\n");
    numbers.style.marginTop = `${-box.scrollTop}px`;
  }
}

/** @param {Field} field */
function makeField(field) {
  const { id, kind } = field;
  const frame = document.createElement("div");
  const box = document.createElement(kind === "lines" || kind === "code" ? "textarea" : "input");
  frame.className = `field ${kind}`;
  // A shared computer must not offer one student what another has typed.
  Object.assign(box, { tabIndex: -1, autocomplete: "off", value: field.text });
  if (kind !== "line" && kind !== "lines") {
    Object.assign(box, { spellcheck: false, autocapitalize: "off", inputMode: kind === "step" ? "numeric" : "text" });
    box.setAttribute("autocorrect", "off");
  }
  if (kind === "code") {
    box.setAttribute("wrap", "off");
    frame.append(Object.assign(document.createElement("pre"), { ariaHidden: "true" }));
  }
  frame.append(box);
  // The program's own listeners, on the document, would take these for the canvas's.
  for (const name of ["keydown", "keyup", "copy", "cut", "paste", "touchstart", "touchend"]) {
    frame.addEventListener(name, (event) => event.stopPropagation());
  }
  frame.addEventListener("keydown", (event) => onKey(id, event));
  frame.addEventListener("compositionstart", () => composingIn = box);
  frame.addEventListener("compositionend", () => composingIn = null);
  frame.addEventListener("input", () => {
    numberLines(frame, box);
    tell("text", id, box.value);
  });
  box.addEventListener("scroll", () => numberLines(frame, box));
  frame.addEventListener("focusin", () => {
    if (!isMovingFocus) {
      if (kind === "step") {
        box.select();
      }
      tell("focus", id);
    }
  });
  frame.addEventListener("focusout", () => isMovingFocus || !document.hasFocus() || fieldRequests.push(["blur", id, ""]));
  // A press on the canvas wakes the program by itself.
  frame.addEventListener("focusout", (event) => event.relatedTarget === null && queensPage.wake());
  passScrollingOn(id, box);
  document.body.append(frame);
  numberLines(frame, box);
  return { field, frame, box };
}

/**
 * @param {HTMLElement} frame
 * @param {Field} field
 */
function placeField(frame, { box: [left, top, right, bottom], visible, hole }) {
  const corners = (/** @type {Box} */ [l, t, r, b]) =>
    [[l, t], [r, t], [r, b], [l, b], [l, t]].map(([x = 0, y = 0]) => `${x - left}px ${y - top}px`);
  const outline = [visible ?? /** @type {Box} */ ([left, top, left, top]), ...(hole ? [hole] : [])].flatMap(corners);
  Object.assign(frame.style, {
    left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px`,
    clipPath: `polygon(evenodd, ${outline})`,
  });
}

/**
 * The program has given it the focus, and so knows where the caret is.
 * @param {{field: Field, box: FieldBox}} own
 */
function enterField({ field, box }) {
  const before = [...box.value].slice(0, field.caret ?? Infinity).join("");
  moveFocusTo(box);
  box.setSelectionRange(field.kind === "step" && box.value === box.defaultValue ? 0 : before.length, before.length);
  if (field.kind === "code") {
    const lineHeight = parseFloat(getComputedStyle(box).lineHeight);
    box.scrollTop = before.split("\n").length * lineHeight - box.clientHeight / 2;
  }
}

/** Until the program has caught up with her typing, its text and its focus are out of date. */
function isSettled() {
  return program.isSettled && fieldRequests.length === 0;
}

function followFocus() {
  const [wanted, active] = [fields.get(program.focus ?? ""), document.activeElement];
  const isInField = [...fields.values()].some(({ box }) => box === active);
  // In a course's frame, the focus is not taken from the page around it.
  if (isSettled() && wanted && wanted.box !== active && (isInField || active === element("queens"))) {
    enterField(wanted);
  } else if (isSettled() && !wanted && isInField) {
    moveFocusTo(element("queens"));
  }
}

element("queens").addEventListener("focus", () => isMovingFocus || queueMicrotask(followFocus));

globalThis.queensFields = {
  /** @param {(request: string) => string} indenting */
  start(indenting) {
    indent = indenting;
  },

  /** @param {string} text */
  show(text) {
    /** @type {Fields} */
    const state = JSON.parse(text);
    const style = document.body.style;
    ["text", "paper", "line", "accent", "muted"].forEach((name, index) => style.setProperty(`--${name}`, state.colours[index] ?? ""));
    style.setProperty("--zoom", String(state.zoom));
    for (const [id, { frame }] of fields) {
      if (!state.fields.some((field) => field.id === id)) {
        if (frame.contains(document.activeElement)) {
          moveFocusTo(element("queens"));
        }
        frame.remove();
      }
    }
    const now = state.fields.map((field) => ({ ...(fields.get(field.id) ?? makeField(field)), field }));
    fields.clear();
    program = state;
    for (const own of now) {
      const { field, frame, box } = own;
      fields.set(field.id, own);
      placeField(frame, field);
      box.ariaLabel = field.label;
      box.placeholder = field.kind === "answer" ? field.label : "";
      if (isSettled() && composingIn !== box && box.value !== field.text) {
        box.value = field.text;
        numberLines(frame, box);
      }
      if (field.id !== state.focus) {
        box.defaultValue = field.text;
      }
    }
    followFocus();
  },

  takeRequest() {
    if (fieldRequests.length === 0) {
      return undefined;
    }
    // A key that changes nothing brings no news, and the field must have the focus back all the same.
    queueMicrotask(followFocus);
    return JSON.stringify(fieldRequests.shift());
  },
};
