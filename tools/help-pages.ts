import { shell } from "./shell";
import { ROOT } from "./workspace";

export interface HelpPage {
  /** Such as `games curling score`. */
  readonly command: string;
  readonly text: string;
  readonly hasVerbs: boolean;
}

/** The built command's help, for itself, each game and each verb. */
export function* helpPages(words: readonly string[] = []): Iterable<HelpPage> {
  const text = shell(`node apps/cli/dist/games.cjs ${words.join(" ")} --help`, ROOT);
  const listing = /^Commands:\n((?: .*\n)+)/m.exec(text)?.[1] ?? "";
  const verbs = (listing.match(/(?<=^ {2})[\w-]+/gm) ?? []).filter((verb) => verb !== "help");
  yield { command: ["games", ...words].join(" "), text, hasVerbs: verbs.length > 0 };
  for (const verb of verbs) yield* helpPages([...words, verb]);
}
