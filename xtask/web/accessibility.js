// Keeps real, labelled elements inside the canvas for a screen reader, and passes on what is done
// to them. Knowing where the controls are, it also decides which input is the browser's.

/** @type {AccessibleTree} */
let tree = { language: "en", focus: "", atEnds: [false, false], nodes: [] };
/** @type {string[]} */
const requests = [];

/** @param {string} request */
function ask(request) {
  requests.push(request);
  queensPage.wake();
}

/**
 * @param {AccessibleNode} node
 * @returns {HTMLElement}
 */
function makeElement({ id, attributes: { role } }) {
  const made = document.createElement(role === "button" || role === "switch" ? "button" : "div");
  made.id = `node-${id}`;
  made.tabIndex = -1;
  made.addEventListener("click", () => ask(`click ${id}`));
  // The program hears keys only on the canvas, which stands for this element from then on.
  made.addEventListener("focus", () => {
    ask(`focus ${id}`);
    made.parentElement?.focus();
  });
  return made;
}

/**
 * @param {HTMLElement} shown
 * @param {AccessibleNode} node
 */
function update(shown, node) {
  for (const [name, value] of Object.entries(node.attributes)) {
    if (value === null) {
      shown.removeAttribute(name);
    } else if (shown.getAttribute(name) !== String(value)) {
      shown.setAttribute(name, String(value));
    }
  }
  if (shown.textContent !== (node.text ?? "")) {
    shown.textContent = node.text;
  }
}

/**
 * @param {{clientX: number, clientY: number} | undefined} point
 * @param {string[]} roles
 * @returns {AccessibleNode | undefined}
 */
function under(point, roles) {
  return point && tree.nodes.find(({ box: [left, top, right, bottom], attributes }) =>
    roles.includes(String(attributes.role))
    && left <= point.clientX && point.clientX < right && top <= point.clientY && point.clientY < bottom);
}

globalThis.queensAccessibility = {
  /** @param {string} text */
  show(text) {
    tree = JSON.parse(text);
    document.documentElement.lang = tree.language;
    const canvas = /** @type {HTMLElement} */ (document.getElementById("queens"));
    const wanted = new Set(tree.nodes.map((node) => `node-${node.id}`));
    [...canvas.children].filter((child) => !wanted.has(child.id)).forEach((child) => child.remove());
    tree.nodes.forEach((node, index) => {
      const shown = document.getElementById(`node-${node.id}`) ?? makeElement(node);
      update(shown, node);
      // Moving an element would make a reader speak it again.
      if (!shown.isConnected) {
        canvas.insertBefore(shown, canvas.children[index] ?? null);
      }
    });
    canvas.setAttribute("aria-activedescendant", wanted.has(`node-${tree.focus}`) ? `node-${tree.focus}` : "");
  },

  takeRequest: () => requests.shift(),

  wantsLessMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
};

// From the first and the last control, Tab leaves the page.
addEventListener("keydown", (event) => {
  if (event.key === "Tab" && event.target instanceof HTMLCanvasElement && tree.atEnds[event.shiftKey ? 0 : 1]
    && !tree.nodes.some((node) => node.attributes["aria-expanded"])) {
    event.stopPropagation();
    ask("leave 0");
  }
}, true);

// In a frame, the wheel scrolls the page around it, unless a panel of ours is in use.
addEventListener("wheel", (event) => {
  if (self !== top && !(document.hasFocus() && under(event, ["region", "figure"]))) {
    event.stopPropagation();
  }
}, { capture: true, passive: true });

// Two fingers zoom the tree, and anywhere else the whole page.
addEventListener("touchstart", (event) => {
  if (event.target instanceof HTMLCanvasElement && !under(event.touches[0], ["figure"])) {
    event.stopPropagation();
  }
}, { capture: true, passive: true });
