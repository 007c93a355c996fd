import { deepStrictEqual, throws } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Game, parseGame } from "@games/carcassonne";
import { agreement } from "../../../tools/reference-data";

type Check = (text: string) => void;

const gives =
  (look: (game: Game) => unknown, expected: unknown): Check =>
  (text) => {
    const { game, warnings } = parseGame(text);
    deepStrictEqual([look(game), warnings], [expected, []]);
  };
const scores = (...expected: number[]) => gives((game) => game.projectedScores, expected);
const isRefused =
  (cause: RegExp): Check =>
  (text) =>
    throws(() => parseGame(text), cause);
const edited =
  (edit: (text: string) => string, check: Check): Check =>
  (text) =>
    check(edit(text));

const withPlainInns = (text: string) =>
  JSON.stringify({ ...JSON.parse(text), rules: { innsAtEnd: "plain" } });
const withRiver2021 = (text: string) =>
  text.replace('"river"', '"river-2021"').replace("river-10", "river-10m");

const CASES: [string, Check][] = [
  ["own-tile-road-crosses-city.json", scores(3, 0)],
  ["inn-unfinished.json", scores(0, 0)],
  ["inn-unfinished.json", edited(withPlainInns, scores(2, 2))],
  ["inn-rule-ignored.jcz", scores(2, 0)],
  ["base-twice.json", isRefused(/base twice/)],
  ["river-2021-lake-monk.json", isRefused(/river-2021/)],
  ["river-2021-lake-monk.json", edited(withRiver2021, scores(3, 0))],
  [
    "river-2021-spring.json",
    gives(
      ({ features }) => features.map(({ type }) => type).sort(),
      ["field", "field", "field", "road"],
    ),
  ],
  ["traders-pig-herd-flag.jcz", scores(4, 0)],
  ["jcz-version-4.jcz", isRefused(/JCloisterZone 4/)],
  ["pass-abbot-eighth-tile.json", isRefused(/eighth neighbour/)],
  [
    "pass-abbot-eighth-tile.json",
    edited((text) => text.replace(',"recall":true', ""), scores(9, 0)),
  ],
  [
    "pass-big-meeple-and-goods.json",
    gives(
      (game) => [game.scores, game.supplies.map(({ wine }) => wine)],
      [
        [8, 0, 0],
        [0, 1, 0],
      ],
    ),
  ],
  [
    "pass-pig-reason.json",
    gives(
      ({ events }) => events.at(-1)!.reason,
      "field beside 1 completed city, 4 each with a pig",
    ),
  ],
  ["pass-small-city.json", scores(2, 0)],
];

export default function run(folder: string) {
  const read = (name: string) => readFileSync(join(folder, "carcassonne/faults", name), "utf8");
  return [
    agreement("carcassonne: cases of boxes, own tiles and saves", CASES, ([name, check]) =>
      check(read(name)),
    ),
  ];
}
