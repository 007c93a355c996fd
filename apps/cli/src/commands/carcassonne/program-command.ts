// How `--bots` names a program. No shell reads the command, so it means the same on every system:
// spaces part its words, quotes of either kind keep spaces and commas, and a backslash is a letter.
import { statSync } from "node:fs";
import { InputError, show } from "@games/internal";
import { noteInput } from "../../io/input";

const PREFIX = /^exec:/i;
/** Quotes count only in a command, since a module's path may have an apostrophe. */
const LISTED_BOT = /,(\s*exec:(?:"[^"]*"|'[^']*'|[^,])*|[^,]*)/gi;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;

export function splitBots(list: string): string[] {
  return Array.from(`,${list}`.matchAll(LISTED_BOT), (match) => match[1]!.trim());
}

export function isProgram(spec: string): boolean {
  return PREFIX.test(spec);
}

/** The program that `spec` names, and then its arguments. */
export function wordsOf(spec: string): string[] {
  const command = spec.replace(PREFIX, "");
  if (/["']/.test(command.replace(QUOTED, ""))) {
    const reason = `bot ${show(spec)} has a quote that is never closed; to pass a quote on, put it inside the other kind`;
    throw new InputError("bad-bot", reason);
  }
  const words = (command.match(WORD) ?? []).map((word) => word.replace(QUOTED, "$1$2"));
  if (words[0]) return words;
  const reason = `bot ${show(spec)} names no program; expected a command, as in "exec:python3 bot.py"`;
  throw new InputError("bad-bot", reason);
}

function isFile(word: string): boolean {
  try {
    return statSync(word).isFile();
  } catch {
    return false;
  }
}

/** Refuses a command that cannot be read, and keeps the files that it names from being overwritten. */
export function checkProgram(spec: string): void {
  for (const path of wordsOf(spec).filter(isFile)) noteInput(path);
}
