/** Written by wasm-bindgen. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

/** What the page and the program call. */
declare var queensPage: {
  receive(text: string, length: number, fraction: number): void;
  start(): Promise<void>;
  drawn(): void;
  failed(cause: string): void;
  isProbed(): boolean;
  report(state: string): void;
};

/** Set by a test before the page loads, to be told the program's state. */
declare var queensProbe: string | undefined;

/** What the program calls to open and save files. */
declare var queensFiles: {
  start(limit: number): void;
  choose(): void;
  save(name: string, bytes: Uint8Array): void;
  waitingName(): string | undefined;
  take(): Uint8Array;
};
