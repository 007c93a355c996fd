import { type Game, scoreSheet } from "@games/carcassonne";
import { cleanText, plural } from "@games/internal";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";

export interface ReportFlags {
  readonly json?: boolean;
  readonly events?: boolean;
}

function headline({ isOver, moves, names, scores, player, tileInHand }: Game): string {
  const after = `After ${plural(moves.length, "move")}`;
  if (!isOver) return `${after}: ${names[player]} is to place ${tileInHand!.id}.`;
  const winners = names.filter((_, seat) => scores[seat] === Math.max(...scores));
  return `${after}: ${winners.join(" and ")} ${winners.length > 1 ? "tie" : "wins"}.`;
}

function formatSheet(game: Game): string {
  const { isOver, projectedScores } = game;
  const hasGoods = game.supplies[0]!.wine !== undefined;
  const row = <T>(first: T[], goods: T, total: T, projected: T) => [
    ...first,
    ...(hasGoods ? [goods] : []),
    total,
    ...(isOver ? [] : [projected]),
  ];
  return formatTable([
    row(
      ["Player", "Roads", "Cities", "Monasteries", "Fields"],
      "Goods",
      "Total",
      "If it ended now",
    ),
    ...scoreSheet(game).map(({ name, roads, cities, monasteries, fields, goods, total }, seat) =>
      row([name, roads, cities, monasteries, fields], goods, total, projectedScores[seat]!),
    ),
  ]);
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
  const { scores, projectedScores, isOver, events } = game;
  if (flags.json) {
    const moves = game.moves.length;
    printJson({
      scores,
      projectedScores,
      isOver,
      moves,
      sheet: scoreSheet(game),
      events,
      ...extra,
    });
  } else {
    if (flags.events) print(formatEvents(game), "");
    print(cleanText(headline(game)), "", formatSheet(game));
  }
}
