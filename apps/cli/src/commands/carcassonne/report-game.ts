import { describeResult, type Game, type Move, scoreSheet } from "@games/carcassonne";
import { cleanText, plural } from "@games/internal";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { formatFeatures, formatTilesLeft, tilesLeftJson } from "./report-position";

export interface ReportFlags {
  readonly json?: boolean;
  readonly events?: boolean;
  readonly features?: boolean;
  readonly tilesLeft?: boolean;
}

/** Such as `Ann to place D`. `verb` goes after the name. */
export function describeTurn({ names, player, tileInHand, isExtraTurn }: Game, verb = ""): string {
  const task = tileInHand ? `place ${tileInHand.id}` : "draw";
  return `${names[player]} ${verb}to ${task}${isExtraTurn ? ", in the builder's extra turn" : ""}`;
}

export function describeFigure({ spot, figure = "meeple", recall }: Move): string {
  if (recall) return "recall the abbot";
  return spot ? `${figure} on ${spot}` : "none";
}

function headline(game: Game): string {
  const state = describeResult(game) ?? describeTurn(game, "is ");
  return `After ${plural(game.moves.length, "move")}: ${state}.`;
}

function describeResignations({ resignations, names }: Game): string[] {
  return resignations.map(({ player, afterMove }) => {
    const when = afterMove === 0 ? "before the first move" : `after move ${afterMove}`;
    return cleanText(`${names[player]} resigned ${when}.`);
  });
}

function formatSheet(game: Game): string {
  const { isOver, projectedScores, sets } = game;
  const rows = scoreSheet(game).map((row, seat) => ({
    Player: row.name,
    Roads: row.roads,
    Cities: row.cities,
    Monasteries: row.monasteries,
    ...(row.gardens !== undefined && { Gardens: row.gardens }),
    Fields: row.fields,
    ...(sets.includes("traders-builders") && { Goods: row.goods }),
    Total: row.total,
    ...(!isOver && { "If it ended now": projectedScores[seat]! }),
  }));
  return formatTable([Object.keys(rows[0]!), ...rows.map(Object.values)]);
}

function formatEvents({ events, names }: Game): string {
  return formatTable([
    ["Move", "Player", "Points", "For"],
    ...events.map(({ move, final, player, points, reason }) => [
      final ? "end" : move,
      names[player]!,
      points,
      reason,
    ]),
  ]);
}

/** Prints a game's score sheet. `extra` goes into its JSON. */
export function reportGame(game: Game, flags: ReportFlags, extra: object = {}): void {
  const { scores, projectedScores, isOver, winners, player, isExtraTurn, events } = game;
  if (flags.json) {
    const moves = game.moves.length;
    printJson({
      scores,
      projectedScores,
      isOver,
      winners,
      tie: game.rules.tie,
      resignations: game.resignations,
      turn: isOver ? null : { player, tile: game.tileInHand?.id ?? null, isExtraTurn },
      moves,
      sheet: scoreSheet(game),
      events,
      ...(flags.features && { features: game.features }),
      ...(flags.tilesLeft && tilesLeftJson(game)),
      ...extra,
    });
  } else {
    if (flags.events) print(formatEvents(game), "");
    print(cleanText(headline(game)), ...describeResignations(game), "", formatSheet(game));
    if (flags.features) print("", formatFeatures(game));
    if (flags.tilesLeft) print("", formatTilesLeft(game));
  }
}
