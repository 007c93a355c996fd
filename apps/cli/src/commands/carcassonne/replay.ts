import { renderGame } from "@games/carcassonne";
import type { Command } from "commander";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples } from "../../verb";
import { GAME_FILE, moveOption, type RecordFlags, readGame } from "./read-game";
import { type ReportFlags, reportGame } from "./report-game";

async function runReplay(
  file: string | undefined,
  flags: RecordFlags & ReportFlags,
): Promise<void> {
  const { game } = await readGame(file, flags);
  const { out, width, features = false, tilesLeft = false } = flags;
  if (out) {
    const marks = {
      lastMove: !game.isOver,
      fieldOwners: features,
      deadCells: features || tilesLeft,
      fitCounts: tilesLeft,
    };
    await writePicture(
      renderGame(game, { ...marks, coordinates: features || tilesLeft, width }),
      out,
    );
  }
  reportGame(game, flags);
}

export function addReplay(game: Command): void {
  const verb = game
    .command("replay")
    .description("check a game, and print its score sheet")
    .argument("[file]", GAME_FILE)
    .addOption(moveOption())
    .option("--events", "also list who scored what, and why")
    .option("--features", "also list who holds what, and its worth; -o then shades the fields")
    .option(
      "--tiles-left",
      "also list the tiles to come and the gaps that few fit; -o counts them in each",
    )
    .option("--json", "print the result as JSON")
    .addOption(pictureOption("the board"))
    .addOption(widthOption())
    .action(runReplay);
  addExamples(
    verb,
    "games carcassonne play --bots expert-3,greedy --seed 1 --save game.json",
    "games carcassonne replay game.json --move 30 --events -o board.svg",
    "games carcassonne replay game.json --move 50 --features --tiles-left -o board.svg",
  );
}
