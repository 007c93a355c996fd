import { resolve } from "node:path";
import { formatRecord, renderGame, replay } from "@games/carcassonne";
import { InputError } from "@games/internal";
import type { Command } from "commander";
import { reportFailure } from "../../io/messages";
import { writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { chooseSeed } from "../../io/seed";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples, oneOf } from "../../verb";
import { playBotGames } from "./bot-games";
import { checkBots } from "./built-in-bots";
import { addTableOptions, type TableFlags } from "./options";
import { type ReportFlags, reportGame } from "./report-game";

interface Flags extends TableFlags, ReportFlags {
  readonly save?: string;
  readonly out?: string;
  readonly width?: number;
}

async function runPlay(flags: Flags): Promise<void> {
  const { save, out } = flags;
  checkBots(flags.bots);
  if (save !== undefined && save !== "-") checkWritable(save);
  if (save && out && resolve(save) === resolve(out)) {
    throw new InputError("bad-path", `--save and --out both name ${save}; give each its own file`);
  }
  const seed = chooseSeed(flags.seed);
  const [played] = await playBotGames(flags, seed);
  const game = replay(played!.record!);
  if (save) await writeOutput(save, formatRecord(game.toRecord())).catch(reportFailure);
  if (out) await writePicture(renderGame(game, { width: flags.width }), out);
  if (save !== "-") reportGame(game, flags, { seed });
}

export function addPlay(game: Command): void {
  const verb = addTableOptions(game.command("play").description("have bots play one game"))
    .option(
      "--tie <rule>",
      "shared (the default) or starter-loses",
      oneOf(["shared", "starter-loses"]),
    )
    .option("--save <file>", "write the game's record; with -, print it in place of the scores")
    .option("--events", "also list who scored what, and why")
    .option("--json", "print the result as JSON")
    .addOption(pictureOption("the finished board"))
    .addOption(widthOption())
    .action(runPlay);
  addExamples(
    verb,
    "games carcassonne play --bots expert,greedy --playouts 200 --seed 7 --save game.json",
    "games carcassonne play --bots greedy,greedy,random --sets river,abbot -o board.png",
  );
}
