// Counts one board's solutions, and answers with the number, or with -1 if it cannot.

self.onmessage = async (/** @type {MessageEvent<CountRequest>} */ { data }) => {
  try {
    const { instance } = await WebAssembly.instantiate(data.module);
    const { put, count } = /** @type {Record<string, Function>} */ (instance.exports);
    data.squares.forEach((square) => put?.(...square));
    self.postMessage(count?.(data.size, data.instructions));
  } catch {
    self.postMessage(-1);
  }
};
