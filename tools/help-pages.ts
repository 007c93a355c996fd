import { join } from "node:path";
import { shell } from "./shell";
import { ROOT } from "./workspace";

export const BUILT_COMMAND = join(ROOT, "apps/cli/dist/games.cjs");

/** Its example names no real address. The command's tests play it against a stand-in on loopback. */
const NEEDS_A_SERVER = "games curling connect";

export interface HelpPage {
  /** Such as `games curling score`. */
  readonly command: string;
  readonly text: string;
  readonly hasVerbs: boolean;
}

/** The built command's help, for itself, each game and each verb. */
export function* helpPages(bin = BUILT_COMMAND, words: readonly string[] = []): Iterable<HelpPage> {
  const text = shell(`node "${bin}" ${words.join(" ")} --help`, ROOT);
  const listing = /^Commands:\n((?: .*\n)+)/m.exec(text)?.[1] ?? "";
  const verbs = (listing.match(/(?<=^ {2})[\w-]+/gm) ?? []).filter((verb) => verb !== "help");
  yield { command: ["games", ...words].join(" "), text, hasVerbs: verbs.length > 0 };
  for (const verb of verbs) yield* helpPages(bin, [...words, verb]);
}

/** The examples of each help page as one shell script. That of a verb with none fails. */
export function helpExamples(bin?: string): { command: string; script: string }[] {
  return [...helpPages(bin)].flatMap(({ command, text, hasVerbs }) => {
    const lines = [...text.matchAll(/^ {2}\$ (.*)/gm)].map((match) => match[1]);
    if (lines.length === 0 && (hasVerbs || command === NEEDS_A_SERVER)) return [];
    const script = lines.join("\n") || "echo the help shows no example; exit 1";
    return { command, script: `set -e\n${script}` };
  });
}
