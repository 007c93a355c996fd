import { type Game, renderGame, type Suggestion, suggestMoves } from "@games/carcassonne";
import { cleanText, InputError, percent, signed } from "@games/internal";
import type { Command } from "commander";
import { startProgress } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples, integer } from "../../verb";
import { addBudgetOptions, type BudgetFlags, budgetOf, fixedSeedOption } from "./options";
import { GAME_FILE, moveOption, type RecordFlags, readGame, tieOption } from "./read-game";
import { describeFigure, describeTurn } from "./report-game";

interface Flags extends RecordFlags, BudgetFlags {
  readonly tile?: string;
  readonly top: number;
  readonly json?: boolean;
}

/** The id of the kind that was typed, in whatever letter case. */
function kindNamed({ tilesLeft }: Game, name: string): string {
  const ids = tilesLeft.map(({ id }) => id);
  return ids.includes(name)
    ? name
    : (ids.find((id) => id.toLowerCase() === name.toLowerCase()) ?? name);
}

function formatSuggestions(suggestions: readonly Suggestion[]): string {
  return formatTable([
    ["x", "y", "Rotation", "Figure", "Lead", "Wins", "Reason"],
    ...suggestions.map(({ move, lead, winRate, exact, reason }) => [
      move.x,
      move.y,
      move.rotation,
      describeFigure(move),
      signed(lead, { decimals: 1 }),
      percent(winRate, { isEstimate: !exact }),
      reason,
    ]),
  ]);
}

async function readPosition(file: string | undefined, flags: Flags): Promise<Game> {
  const { record, game } = await readGame(file, flags);
  if (game.isOver) {
    throw new InputError("game-over", "the game is over; pick an earlier position with --move N");
  }
  if (flags.tile !== undefined) return game.view({ tile: kindNamed(game, flags.tile) });
  if (game.tileInHand) return game;
  const next = record.moves.slice(game.moves.length).find((move) => "tile" in move);
  if (next) return game.view({ tile: next.tile });
  const reason = "the next tile is not known; name the one that was drawn with --tile";
  throw new InputError("no-tile", reason);
}

async function runHint(file: string | undefined, flags: Flags): Promise<void> {
  const game = await readPosition(file, flags);
  const { seed } = flags;
  const all = suggestMoves(game, {
    ...budgetOf(flags),
    seed,
    onProgress: startProgress("searching"),
  });
  const suggestions = all.slice(0, flags.top);
  const { player, isExtraTurn } = game;
  const { move: best, exact } = all[0]!;
  if (flags.out)
    await writePicture(
      renderGame(game, { preview: best, legalCells: true, coordinates: true, width: flags.width }),
      flags.out,
    );
  if (flags.json) return printJson({ player, tile: best.tile, isExtraTurn, seed, suggestions });
  print(
    cleanText(`${describeTurn(game)}, best first${exact ? ", solved exactly" : ""}:`),
    "",
    formatSuggestions(suggestions),
  );
}

export function addHint(game: Command): void {
  const verb = game
    .command("hint")
    .description(
      "find the best moves in a game, with their final lead, their chance of winning and a reason",
    )
    .argument("[file]", GAME_FILE)
    .option("--tile <kind>", "the tile to place, if not the one in hand")
    .addOption(moveOption())
    .addOption(tieOption())
    .option("--top <n>", "how many moves to show", integer({ min: 1 }), 5);
  addBudgetOptions(verb)
    .addOption(fixedSeedOption())
    .option("--json", "print the result as JSON")
    .addOption(pictureOption("the best move"))
    .addOption(widthOption())
    .action(runHint);
  addExamples(
    verb,
    "games carcassonne play --bots expert-3,greedy --seed 1 --save game.json",
    "games carcassonne hint game.json --move 20 --tile V",
  );
}
