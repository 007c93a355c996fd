/** Where in the input a problem lies. */
export interface Place {
  /** The line of a file, from 1. */
  readonly line?: number | undefined;
  /** The argument, option or property, such as `stones[2].x`. */
  readonly field?: string | undefined;
  /** The move of a record, from 1. */
  readonly move?: number | undefined;
}

/**
 * What some of a table's columns hold, as `{ H: "ignore" }`. A key is a heading, or `#3` for the
 * third column. A value is a role, `"ignore"`, or a heading that the reader knows.
 */
export type ColumnRoles = Readonly<Record<string, string>>;

/** Something odd but usable, returned beside a result. */
export interface Warning extends Place {
  /** A stable name for the kind of oddity. */
  readonly code: string;
  /** What is odd, without the line or move. */
  readonly message: string;
}

// Each library bundles its own copy of the class, so `instanceof` goes by a shared brand.
const BRAND = /* @__PURE__ */ Symbol.for("@games/InputError");

/** Thrown for bad input. The message starts with the line or move, where there is one. */
export class InputError extends Error implements Place {
  /** A stable name for the kind of problem, such as `out-of-range`. */
  readonly code: string;
  /** The message without its line or move. */
  readonly reason: string;
  /** The line of the file, from 1. */
  declare readonly line?: number;
  /** The argument, option or property at fault. */
  declare readonly field?: string;
  /** The move of the record, from 1. */
  declare readonly move?: number;
  /** Where a table is ambiguous, one value of the option `columns` that would settle it. */
  declare readonly columns?: ColumnRoles;

  /**
   * @param code A stable name for the kind of problem.
   * @param reason What came and what was expected, without the line or move.
   * @param place Where the problem lies, and any `columns` that would settle it.
   */
  constructor(
    code: string,
    reason: string,
    place: Place & { columns?: ColumnRoles | undefined } = {},
  ) {
    const { line, move } = place;
    super(`${line ? `line ${line}: ` : ""}${move ? `move ${move}: ` : ""}${reason}`);
    this.name = "InputError";
    this.code = code;
    this.reason = reason;
    for (const key of ["line", "field", "move", "columns"] as const) {
      if (place[key] !== undefined) Object.assign(this, { [key]: place[key] });
    }
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** @hidden */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/** The result of an attempt, or undefined where it finds its input bad. */
export function unlessRefused<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
