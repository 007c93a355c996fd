import { renderGame, replay } from "@games/carcassonne";
import type { Command } from "commander";
import { chooseSeed } from "../../io/seed";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples } from "../../verb";
import { playBotGames } from "./bot-games";
import { checkBots } from "./built-in-bots";
import { addTableOptions, type TableFlags } from "./options";
import { tieOption } from "./read-game";
import { type ReportFlags, reportGame } from "./report-game";
import { checkSave, type SaveFlags, saveOption, saveRecord } from "./save-record";

interface Flags extends TableFlags, ReportFlags, SaveFlags {
  readonly out?: string;
  readonly width?: number;
}

async function runPlay(flags: Flags): Promise<void> {
  const { save, out } = flags;
  checkBots(flags.bots);
  checkSave(flags);
  const seed = chooseSeed(flags.seed);
  const [played] = await playBotGames(flags, seed);
  const game = replay(played!.record!);
  await saveRecord(game.toRecord(), flags);
  if (out) await writePicture(renderGame(game, { width: flags.width }), out);
  if (save !== "-") reportGame(game, flags, { seed });
}

export function addPlay(game: Command): void {
  const verb = addTableOptions(game.command("play").description("have bots play one game"))
    .addOption(tieOption("shared"))
    .addOption(saveOption())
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
