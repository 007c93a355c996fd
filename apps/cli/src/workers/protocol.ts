// What the pool and its workers say to each other. All of it travels as JSON.

/** A job, which brings the setup if it is the worker's first, or word that there are no more. */
export type Order =
  { readonly index: number; readonly input?: unknown; readonly setup?: unknown } | "finish";

/** A call of someone else's code, which may throw, exit or never return. */
export interface RiskyCall {
  /** Begins an error message, as in `move 3: bot "mine"`. */
  readonly subject: string;
  readonly limitMs?: number | undefined;
  /** A likely cure, for when no answer comes. */
  readonly advice?: string | undefined;
}

export type Report =
  | { readonly type: "result"; readonly result: unknown }
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "enter"; readonly call: RiskyCall }
  | { readonly type: "leave" }
  /** `code` is that of an `InputError`, whose class does not survive the journey. */
  | { readonly type: "error"; readonly message: string; readonly code?: string | undefined };
