import type { Game } from "./game";
import { positionOf } from "./position-of";

/** One player's points so far, by what earned them. */
export interface ScoreSheetRow {
  readonly name: string;
  readonly roads: number;
  readonly cities: number;
  readonly monasteries: number;
  /** Only in a game with the abbot. */
  readonly gardens?: number | undefined;
  readonly fields: number;
  readonly goods: number;
  readonly total: number;
}

/**
 * A row for each player.
 *
 * @param game Any game. An unfinished one gives the points so far.
 */
export function scoreSheet(game: Game): ScoreSheetRow[] {
  const { events } = positionOf(game);
  return game.names.map((name, player) => {
    const pointsFor = (type: string) =>
      events
        .filter((event) => event.player === player && event.type === type)
        .reduce((sum, { points }) => sum + points, 0);
    return {
      name,
      roads: pointsFor("road"),
      cities: pointsFor("city"),
      monasteries: pointsFor("monastery"),
      ...(game.sets.includes("abbot") && { gardens: pointsFor("garden") }),
      fields: pointsFor("field"),
      goods: pointsFor("goods"),
      total: game.scores[player]!,
    };
  });
}
