/** From script.rs. */
interface Job {
  file: string;
  lastLine: number;
  size: number | null;
  hasCall: boolean;
  usesPage: boolean;
  classes: string[];
  limits: number[];
}

/** From page.rs. */
interface PageJob extends Job {
  source: string;
  isModule: boolean;
  trial: { surveys: boolean; input: string; holds_input: boolean; arguments: string[]; output: number };
}

/** From screen.rs. The file that the variants change has no text among `files`. */
interface ScreenJob {
  name: string;
  files: Record<string, string | null>;
  texts: string[];
  fuel: number;
  size: number | null;
  trial: PageJob["trial"];
}

type Script = (...given: unknown[]) => Promise<void>;

/** What the stand-ins are made of. */
interface Streams {
  write(text: unknown): boolean;
  soon(work: (...given: any[]) => unknown, pause?: number, ...given: unknown[]): unknown;
  stop(how: string, message?: string): never;
  hasRead(waits: boolean): void;
}

interface StandIns {
  console: object;
  names: { module: { exports: unknown }; require(name: string): unknown; [name: string]: unknown };
}

/** What differs between Node and the page. */
interface Host {
  send(events: string): void;
  /** The event for what has been printed since the last time, if anything has. */
  takeOutput(): unknown[] | undefined;
  /** Whether what it prints is thrown away. */
  silence(isSilent: boolean): void;
  exit(): void;
}

type Readers = Record<string, () => unknown>;

interface Call {
  name: string;
  caller?: Call;
  hasEnded?: boolean;
  /** Each variable as last recorded. */
  seen: Map<string, string>;
}

interface Recorder {
  globals(readers: Readers): void;
  enter(name: string): Call;
  leave(call: Call): void;
  step(call: Call | null, line: number, readers: Readers, result?: unknown): void;
  call(call: (N: number | null, n: number | null) => unknown): void;
  emit(...event: unknown[]): void;
  end(how: string, line?: number | null, message?: string): void;
  fail(error: unknown): void;
}

declare var queensRecorder: (job: Job, host: Host) => Recorder;
declare var queensStandIns: (file: string, trial: PageJob["trial"], host: Streams) => StandIns;
declare var queensScreen: (job: ScreenJob, send: (events: string) => void, evaluate: (text: string) => Script) => Promise<void>;
