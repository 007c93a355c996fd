import { cleanText } from "@games/internal";
import { Command } from "commander";
import { useEncoding } from "./io/input";
import { addExamples, type GameCommands } from "./verb";

declare const VERSION: string;

const GAMES: Record<string, { summary: string; load(): Promise<GameCommands> }> = {
  curling: {
    summary: "score ends, advise on shots, review games, scout events",
    load: () => import("./commands/curling/index"),
  },
  backgammon: {
    summary: "draw and analyse positions, matches and seasons",
    load: () => import("./commands/backgammon/index"),
  },
  carcassonne: {
    summary: "review games, get hints, play bots, check maps",
    load: () => import("./commands/carcassonne/index"),
  },
  "score-finder": {
    summary: "find the scorecards behind a total, check results",
    load: () => import("./commands/score-finder/index"),
  },
};

const ENCODING_HELP = "the encoding of any file that is not Unicode, such as windows-1252";
const READ_NO_TEXT = ["aim", "arena", "board", "connect", "env", "play", "targets"];

/** Parses the arguments and runs the verb. Only the game that they name is loaded. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("games")
    .usage("<game> <verb> [input] [options]")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .hook("preAction", (_, verb) => useEncoding(verb.opts().encoding))
    .configureOutput({
      outputError: (text, write) => write(text.split("\n").map(cleanText).join("\n")),
    });
  addExamples(program, "games score-finder 1418 48 150 --count", "games curling --help");

  const named = args[0] === "help" ? args[1] : args[0];
  let prepared = args;
  for (const [name, { summary, load }] of Object.entries(GAMES)) {
    const game = program.command(name).description(summary);
    if (name !== named) continue;
    const commands = await load();
    commands.addVerbs(game);
    for (const verb of game.commands) {
      if (!READ_NO_TEXT.includes(verb.name())) verb.option("--encoding <name>", ENCODING_HELP);
    }
    prepared = commands.prepareArguments?.(args) ?? args;
  }
  await program.parseAsync(prepared, { from: "user" });
}
