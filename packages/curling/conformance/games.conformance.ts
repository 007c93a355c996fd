import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import {
  type ByTeam,
  fitOutcomeTable,
  type LineScore,
  lastStoneDraw,
  type OutcomeTable,
  parseLineScores,
  scoreGame,
  winCurve,
} from "@games/curling";
import { type Agreement, agreement, readJsonLines } from "../../../tools/reference-data";
import { outcomeTables } from "../src/odds/outcome-table";

interface Game extends LineScore {
  event: string;
  teams: ByTeam<string>;
  totals: ByTeam<number>;
  lsdCm: ByTeam<number[]> | null;
}

interface Forecast {
  /** The favourite's chance, and whether it won. */
  chance: number;
  won: boolean;
}

const LAST_YEAR_FITTED = 2022;
const BANDS = [0.5, 0.6, 0.7, 0.8, 0.9];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const yearOf = ({ event }: Game) => Number(/\d{4}/.exec(event)![0]);

/** One before each played end. */
function forecasts(games: Game[], table?: OutcomeTable): Forecast[] {
  return games.flatMap((game) => {
    const redWon = game.totals.red > game.totals.yellow;
    const chances = winCurve(game, { table }).slice(0, -1) as number[];
    return chances.map((red) => ({ chance: Math.max(red, 1 - red), won: red >= 0.5 === redWon }));
  });
}

function brier(name: string, all: Forecast[], limit: number): Agreement {
  const score = mean(all.map(({ chance, won }) => (chance - Number(won)) ** 2));
  return agreement(
    `curling Brier score ${name}, ${score.toFixed(4)} on ${all.length} ends, under ${limit}`,
    [score],
    () => ok(score < limit),
  );
}

/** The model takes teams for equal, and leaders are the better team more often than not. */
function calibration(all: Forecast[]): Agreement[] {
  return BANDS.map((from) => {
    const band = all.filter(({ chance }) => BANDS.findLast((least) => chance >= least) === from);
    const forecast = mean(band.map(({ chance }) => chance));
    const won = mean(band.map((end) => Number(end.won)));
    const name = `curling held-out favourites given ${forecast.toFixed(3)} in ${band.length} ends won no fewer, ${won.toFixed(3)}`;
    return agreement(name, [won], () => ok(won >= forecast, "the forecast is too sure"));
  });
}

/** As a results page would show the game, with nothing but spaces between the cells. */
function pasted({ teams, firstHammer, ends, totals }: Game): string {
  const rows = (["red", "yellow"] as const).map((team, side) =>
    [
      teams[team],
      team === firstHammer ? "*" : "",
      ...ends.map((end) => end[side]),
      totals[team],
    ].join(" "),
  );
  return ["Mixed doubles", "Team LSFE 1 2 3 4 5 6 7 8 EE Total", ...rows].join("\n");
}

export default function run(folder: string): Agreement[] {
  const games = readJsonLines<Game>(join(folder, "curling/line-scores.jsonl"));
  const earlier = fitOutcomeTable(games.filter((game) => yearOf(game) <= LAST_YEAR_FITTED));
  const heldOut = forecasts(
    games.filter((game) => yearOf(game) > LAST_YEAR_FITTED),
    earlier,
  );
  return [
    agreement("curling games with the official total and winner", games, (game) => {
      const { totals, winner } = scoreGame(game);
      deepStrictEqual(totals, game.totals);
      strictEqual(winner, totals.red > totals.yellow ? "red" : "yellow");
    }),
    agreement("curling games read back from pasted text", games, (game) => {
      const { ends, names, firstHammer, format, scheduledEnds } = parseLineScores(pasted(game))
        .games[0]!;
      deepStrictEqual(
        [ends, names, firstHammer, format, scheduledEnds],
        [game.ends, game.teams, game.firstHammer, game.format, game.scheduledEnds],
      );
    }),
    agreement(
      "curling last-stone draws that give the first hammer",
      games.filter(({ lsdCm }) => lsdCm),
      ({ lsdCm, firstHammer }) => {
        const metres = (figures: number[]) => figures.map((figure) => figure / 100);
        strictEqual(
          lastStoneDraw({ red: metres(lsdCm!.red), yellow: metres(lsdCm!.yellow) }).winner,
          firstHammer,
        );
      },
    ),
    agreement("curling doubles table, as fitted to every game", [games], () =>
      deepStrictEqual(fitOutcomeTable(games), outcomeTables.doubles),
    ),
    brier("of all games", forecasts(games), 0.16),
    brier(`after ${LAST_YEAR_FITTED}, fitted to the years before`, heldOut, 0.175),
    ...calibration(heldOut),
  ];
}
