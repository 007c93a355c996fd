import { renderGame } from "@games/carcassonne";
import type { Command } from "commander";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples } from "../../verb";
import { GAME_FILE, moveOption, type RecordFlags, readGame, tieOption } from "./read-game";
import { type ReportFlags, reportGame } from "./report-game";
import { checkSave, type SaveFlags, saveOption, saveRecord } from "./save-record";

async function runReplay(
  file: string | undefined,
  flags: RecordFlags & ReportFlags & SaveFlags,
): Promise<void> {
  const { record, game } = await readGame(file, flags);
  checkSave(flags);
  const isWhole = (flags.move ?? record.moves.length) === record.moves.length;
  await saveRecord(isWhole ? record : game.toRecord(), flags);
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
  if (flags.save !== "-") reportGame(game, flags);
}

export function addReplay(game: Command): void {
  const verb = game
    .command("replay")
    .description("check a game, and print its score sheet")
    .argument("[file]", GAME_FILE)
    .addOption(moveOption())
    .addOption(tieOption())
    .addOption(saveOption())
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
    'games carcassonne replay "https://www.carcassonnelab.com/#/0/0.1/wyH/12b12143?players=Ann,Bob&colors=red,blue" --tie starter-loses --save round-2.json',
  );
}
