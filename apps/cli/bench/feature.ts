// What each game's file in features/ tells the benchmark.

export type Content = string | Uint8Array;

export interface Input {
  /** Its size in a user's words, such as "1 end" or "20 matches". */
  readonly what: string;
  /** The files that the job finds in its folder. A name may have a folder in it. */
  readonly files?: () => Record<string, Content>;
  /** What stands in for `$ARGS` in the job's line or call. */
  readonly args?: string;
  readonly stdin?: () => Content;
}

interface Job {
  readonly name: string;
  readonly small: Input;
  readonly large: Input;
  /** Another program's time for the large input, or nothing where it is not installed. */
  readonly peer?: {
    readonly name: string;
    readonly timeMs: (folder: string) => number | undefined | Promise<number | undefined>;
  };
}

/** What follows `games`, parted at spaces. */
export interface Verb extends Job {
  readonly line: string;
}

/** JavaScript that sees the built library's exports, and `read(file)` for a file's bytes. */
export interface Script {
  /** Statements that are not timed. */
  readonly setup?: string;
  /** The expression that is timed. It is awaited. */
  readonly call: string;
}

/** Its call finds the input's bytes in `input`. */
export interface Reader extends Script {
  readonly name: string;
  /** A file of so many times the usual size. */
  readonly make: (times: number) => Content;
  /** A file just past the limit that a user would meet first. */
  readonly pastLimit: () => Content;
}

export interface Features {
  /** The library's entry points. */
  readonly modules: readonly string[];
  readonly verbs: readonly Verb[];
  readonly functions: readonly (Job & Script)[];
  readonly readers: readonly Reader[];
}
