// Opens, saves and copies for the program, which asks in each frame whether one is waiting.

/** @type {{name: string, bytes: Uint8Array}[]} */
const waiting = [];
let mostBytes = 0;
let hasCopied = false;
/** @type {HTMLElement | undefined} */
let untouched;

/** @param {FileList | null | undefined} files */
async function offer(files) {
  // An assignment goes first, since it says what the others are.
  const isAssignment = (/** @type {File} */ file) => Number(file.name.toLowerCase().endsWith(".toml"));
  for (const file of Array.from(files ?? []).sort((one, other) => isAssignment(other) - isAssignment(one))) {
    // What cannot be read, such as a folder, is passed on as empty and reported as such.
    const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
    waiting.push({ name: file.name, bytes: new Uint8Array(bytes) });
    queensPage.wake();
  }
}

globalThis.queensFiles = {
  /** @param {number} limit */
  start(limit) {
    mostBytes = limit;
    addEventListener("dragover", (event) => event.preventDefault(), true);
    addEventListener("drop", (event) => {
      event.preventDefault();
      offer(event.dataTransfer?.files);
    }, true);
  },

  // A page cannot read its own file, so it is copied before the program changes it.
  keepOwnPage() {
    untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
    // A server's own policy makes the browser hide these.
    untouched.querySelectorAll("script[nonce]").forEach((script) => script.setAttribute("nonce", "queens"));
  },

  ownPage: () => `<!doctype html>\n${untouched?.outerHTML}`,

  choose() {
    const input = document.createElement("input");
    input.type = "file";
    input.addEventListener("change", () => offer(input.files));
    input.click();
  },

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  save(name, bytes) {
    const link = document.createElement("a");
    // `bytes` is a view of the program's own memory, so it is copied.
    link.href = URL.createObjectURL(new Blob([bytes.slice()]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /**
   * @param {string} text
   * @param {string} plea
   */
  async copy(text, plea) {
    try {
      // On plain http there is no `clipboard`, and in another site's frame it refuses.
      await navigator.clipboard.writeText(text);
      hasCopied = true;
      queensPage.wake();
    } catch {
      const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
      const box = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
      /** @type {HTMLElement} */ (dialog.querySelector("label")).textContent = plea;
      box.value = text;
      dialog.showModal();
      box.select();
    }
  },

  hasCopied() {
    const answer = hasCopied;
    hasCopied = false;
    return answer;
  },

  waitingName: () => waiting[0]?.name,

  take: () => waiting.shift()?.bytes ?? new Uint8Array(),
};
