// What a verb needs in order to describe itself and read its arguments.
import { parseNumber } from "@games/internal";
import { type Command, InvalidArgumentError } from "commander";

/** What each commands/GAME/index.ts exports. */
export interface GameCommands {
  addVerbs(game: Command): void;
  /** Rewrites the command line before it is parsed. */
  prepareArguments?(args: readonly string[]): readonly string[];
}

interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** Ends a command's help with shell lines that run as they stand in an empty folder, in order. */
export function addExamples(command: Command, ...lines: string[]): Command {
  const heading = lines.length > 1 ? "Examples" : "Example";
  return command.addHelpText("after", `\n${heading}:\n${lines.map((l) => `  $ ${l}`).join("\n")}`);
}

function rangeParser(kind: string, isKind: (value: number) => boolean, { min, max }: Range) {
  return (text: string): number => {
    const value = parseNumber(text) ?? Number.NaN;
    if (isKind(value) && value >= (min ?? -Infinity) && value <= (max ?? Infinity)) return value;
    const limits = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`];
    throw new InvalidArgumentError(`Expected ${[kind, ...limits.filter(Boolean)].join(", ")}.`);
  };
}

/** A parser for an argument or option that is a number. */
export function decimal(range: Range = {}): (text: string) => number {
  return rangeParser("a number", Number.isFinite, range);
}

/** A parser for an argument or option that is a whole number. */
export function integer(range: Range = {}): (text: string) => number {
  const parse = rangeParser("a whole number", Number.isSafeInteger, range);
  // Digits only: "1,000" and "1.000" are a thousand to some and one to others.
  return (text) => parse(/[.,]/.test(text) ? "" : text);
}

/** A parser for an argument or option that is one of some words, in any letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((candidate) => candidate.toLowerCase() === text.trim().toLowerCase());
    if (word !== undefined) return word;
    throw new InvalidArgumentError(`Expected one of ${words.join(", ")}.`);
  };
}

/** The names in a list. Spaces part them too, since PowerShell hands `a,b` over as `a b`. */
export function splitNames(text: string): string[] {
  return text.trim().split(/\s*,\s*|\s+/);
}
