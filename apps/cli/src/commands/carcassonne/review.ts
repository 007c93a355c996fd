import {
  describeRepeats,
  describeReview,
  describeVerdict,
  formatCell,
  type GameReview,
  type Move,
  type ReviewedMove,
  renderReview,
  renderReviewedMove,
  reviewGame,
} from "@games/carcassonne";
import { cleanText, InputError, percent, plural, signed } from "@games/internal";
import type { Command } from "commander";
import { startProgress } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { pictureOption, widthOption } from "../../picture/write-picture";
import { writePictures } from "../../picture/write-pictures";
import { addExamples, integer } from "../../verb";
import { type BudgetFlags, budgetOf, fixedSeedOption } from "./options";
import { GAME_FILE, type RecordFlags, readGame, tieOption } from "./read-game";
import { describeFigure } from "./report-game";

interface Flags extends RecordFlags, BudgetFlags {
  readonly top: number;
  readonly player?: string;
  readonly json?: boolean;
}

/** The player with a name, in whatever letter case, or else with a number from 1. */
function playerNamed(names: readonly string[], wanted: string): number {
  const named = names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
  const player = named >= 0 ? named : names.findIndex((_, at) => String(at + 1) === wanted);
  if (player >= 0) return player;
  const reason = `there is no player "${wanted}"; expected ${names.join(", ")}, or a number from 1 to ${names.length}`;
  throw new InputError("unknown-player", reason);
}

function formatPlayers({ players }: GameReview): string {
  return formatTable([
    ["Player", "Score", "Points lost a move", "Mistakes", "Luck"],
    ...players.map(({ name, score, meanLoss, mistakes, luck }) => [
      name,
      score,
      meanLoss.toFixed(2),
      mistakes,
      signed(luck, { decimals: 1 }),
    ]),
  ]);
}

function describePlacement(move: Move): string {
  const figure = move.spot || move.recall ? `, ${describeFigure(move)}` : "";
  return `${formatCell(move.x, move.y)} rotation ${move.rotation}${figure}`;
}

function describeMove(move: ReviewedMove, { players }: GameReview): string[] {
  const { number, player, exact } = move;
  const describeChoice = (heading: string, made: Move, reason: string, chance: number) => [
    `  ${heading} ${describePlacement(made)}: wins ${percent(chance, { isEstimate: !exact })}`,
    `    It ${reason}.`,
  ];
  const repeats = describeRepeats(move);
  return [
    "",
    cleanText(
      `Move ${number}, ${players[player]!.name} with ${move.move.tile}: ${describeVerdict(move)}`,
    ),
    ...describeChoice("Played", move.move, move.reason, move.winRate),
    ...describeChoice("Better", move.best, move.bestReason, move.bestWinRate),
    ...(repeats ? [`  ${repeats}`] : []),
  ];
}

function describeRest(found: number, shown: number): string[] {
  if (found === 0) return ["", "The expert finds no fault."];
  return found > shown
    ? ["", `This is ${shown} of ${plural(found, "finding")}; --top ${found} shows them all.`]
    : [];
}

async function runReview(file: string | undefined, flags: Flags): Promise<void> {
  const { record, game } = await readGame(file, flags);
  const { width, out } = flags;
  const player = flags.player === undefined ? undefined : playerNamed(game.names, flags.player);
  const { seed } = flags;
  const whole = reviewGame(record, {
    ...budgetOf(flags),
    seed,
    onProgress: startProgress("reviewing"),
  });
  const chosen = whole.costliest
    .map((number) => whole.moves.find((move) => move.number === number)!)
    .filter((move) => player === undefined || move.player === player);
  const review = { ...whole, costliest: chosen.map(({ number }) => number) };
  const shown = chosen.slice(0, flags.top);
  const pages = shown.map((move) => () => renderReviewedMove(record, move, { width }));
  await writePictures([() => renderReview(review, { width }), ...pages], out, "Carcassonne review");
  if (flags.json) return printJson({ seed, ...review });
  print(
    describeReview(review),
    "",
    formatPlayers(review),
    ...shown.flatMap((move) => describeMove(move, review)),
    ...describeRest(chosen.length, shown.length),
  );
}

export function addReview(game: Command): void {
  const verb = game
    .command("review")
    .description("judge every move of a game, and show the costliest beside better ones")
    .argument("[file]", GAME_FILE)
    .option("--top <n>", "how many of the costliest moves to show", integer({ min: 0 }), 6)
    .option("--player <name>", "show only the moves of the player with this name, or number from 1")
    .option(
      "--time-ms <n>",
      "milliseconds for the whole game (default: no limit, so that the review repeats)",
      integer({ min: 1 }),
    )
    .option(
      "--playouts <n>",
      "positions to judge in the whole game (default: 3500 a move in a base game for two)",
      integer({ min: 1 }),
    )
    .addOption(tieOption())
    .addOption(fixedSeedOption())
    .option("--json", "print every move's review as JSON")
    .addOption(pictureOption("a chart of the game, and each move shown beside the better one,"))
    .addOption(widthOption())
    .action(runReview);
  addExamples(
    verb,
    "games carcassonne play --bots expert-3,greedy --seed 1 --save game.json",
    "games carcassonne review game.json --playouts 20000 --top 3 -o review.pdf",
  );
}
