import { renderGame } from "@games/carcassonne";
import type { Command } from "commander";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples } from "../../verb";
import { moveOption, type RecordFlags, readGame } from "./read-game";
import { type ReportFlags, reportGame } from "./report-game";

async function runReplay(
  file: string | undefined,
  flags: RecordFlags & ReportFlags,
): Promise<void> {
  const { game } = await readGame(file, flags);
  if (flags.out)
    await writePicture(renderGame(game, { lastMove: !game.isOver, width: flags.width }), flags.out);
  reportGame(game, flags);
}

export function addReplay(game: Command): void {
  const verb = game
    .command("replay")
    .description("check a game record, and print its score sheet")
    .argument("[file]", "a record in JSON")
    .addOption(moveOption())
    .option("--events", "also list who scored what, and why")
    .option("--json", "print the result as JSON")
    .addOption(pictureOption("the board"))
    .addOption(widthOption())
    .action(runReplay);
  addExamples(
    verb,
    "games carcassonne play --bots greedy,greedy --seed 1 --save game.json",
    "games carcassonne replay game.json --move 30 --events -o board.svg",
  );
}
