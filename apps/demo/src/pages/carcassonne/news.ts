import { type CellGroup, describeResult, formatCell, type Game } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import type { Seat } from "./seats";

/** How many moves came before the last one that a person made, or else before the last round. */
function movesBefore(game: Game, seats: readonly Seat[]): number {
  const earlier = game.clone();
  for (let tiles = 0; earlier.canUndo && tiles < 2 * seats.length; ) {
    if (!earlier.undo()) continue;
    tiles++;
    if (seats[earlier.player] === "person" || !seats.includes("person")) break;
  }
  return earlier.moves.length;
}

/** What has scored, and what was discarded, since a person last moved; and the cells to outline. */
export function newsOf(
  game: Game,
  seats: readonly Seat[],
): { text: string; feature: CellGroup | undefined } {
  const since = movesBefore(game, seats);
  const moves = game.moves.slice(since);
  const events = game.events.filter(({ move, final }) => move > since && !final);
  const discards = moves.filter((move) => "discard" in move).length;
  const last = moves.findLast((move) => "x" in move);
  const sentences = [
    ...events.map(({ player, points, reason }) => `${game.names[player]} +${points}: ${reason}.`),
    discards > 0 && `${plural(discards, "tile")} fitted nowhere and left the game.`,
    game.isOver && `After the final scoring, ${describeResult(game)}.`,
  ].filter(Boolean);
  const cells = events.flatMap((event) => event.cells);
  return {
    text:
      sentences.join(" ") ||
      (last ? `The last tile went to ${formatCell(last.x, last.y)}, and nothing scored.` : ""),
    feature: cells.length > 0 ? { cells } : undefined,
  };
}
