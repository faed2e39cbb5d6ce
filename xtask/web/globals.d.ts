/** Written by wasm-bindgen. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

/** What the page and the program call. */
declare var queensPage: {
  receive(text: string, length: number, fraction: number): void;
  start(): Promise<void>;
  decode(text: string, length: number): Uint8Array<ArrayBuffer>;
  unpack(pieces: Uint8Array<ArrayBuffer>[]): Promise<ArrayBuffer>;
  lesson(): string;
  drawn(): void;
  wake(): void;
  keepLink(link: string, isAtRest: boolean): void;
  hasLeftFullscreen(): boolean;
  failed(cause: string): void;
  isProbed(): boolean;
  report(state: string): void;
};

/** Set by a test before the page loads, to be told the program's state. */
declare var queensProbe: string | undefined;

/** What the program calls to open, save and copy. */
declare var queensFiles: {
  start(limit: number): void;
  keepOwnPage(): void;
  ownPage(): string;
  choose(): void;
  save(name: string, bytes: Uint8Array): void;
  copy(text: string, plea: string): Promise<void>;
  hasCopied(): boolean;
  waitingName(): string | undefined;
  take(): Uint8Array;
};

/** Its left, top, right and bottom on the page. */
type Box = [number, number, number, number];

interface AccessibleNode {
  id: string;
  text: string | null;
  box: Box;
  attributes: Record<string, string | number | boolean | null>;
}

interface AccessibleTree {
  language: string;
  focus: string;
  /** Whether the keyboard is on the first control, and on the last. */
  atEnds: [boolean, boolean];
  nodes: AccessibleNode[];
}

/** What the program calls for a screen reader. */
declare var queensAccessibility: {
  show(tree: string): void;
  takeRequest(): string | undefined;
  wantsLessMotion(): boolean;
};

type FieldBox = HTMLInputElement | HTMLTextAreaElement;

/** A box that the program draws, to be covered by a real field. */
interface Field {
  id: string;
  kind: "line" | "lines" | "answer" | "step" | "code";
  label: string;
  text: string;
  /** In characters. */
  caret: number | null;
  box: Box;
  /** The part of it that is not scrolled away, and the part of that which a menu covers. */
  visible: Box | null;
  hole: Box | null;
  /** Those that are the program's, and not the field's. */
  keys: string[];
}

interface Fields {
  /** Whether the program has carried out all that it has been told. */
  isSettled: boolean;
  focus: string | null;
  zoom: number;
  colours: string[];
  fields: Field[];
}

/** What the program calls for its text fields. */
declare var queensFields: {
  start(indent: (request: string) => string): void;
  show(fields: string): void;
  takeRequest(): string | undefined;
};

/** Gzipped, and then in Z85. */
interface PackedFile {
  text: string;
  length: number;
}

/** What queens-python.js holds. */
interface PythonFile {
  worker: string;
  files: Record<string, PackedFile>;
}

interface ProgramRun {
  state: "running" | "ended" | "killed" | "missing";
  events: string[];
  timer?: number;
}

/** What the program calls to run a student's program, and queens-python.js to hand Python over. */
declare var queensPrograms: {
  receive(file: PythonFile): void;
  start(trial: string): Promise<void>;
  stop(): void;
  state(): string;
  forget(): void;
  takeEvents(): string;
};

interface CountRequest {
  module: ArrayBuffer;
  size: number;
  /** The column, the row, and whether it has a queen or is blocked. */
  squares: [number, number, boolean][];
  /** 0 for SIMD, and 1 for the portable code. */
  instructions: number;
}

/** What the program calls to count solutions. A count is -1 if this browser cannot make it. */
declare var queensCounter: {
  receive(file: PackedFile): void;
  start(request: string): number;
  poll(id: number): number | undefined;
  stop(id: number): void;
};
