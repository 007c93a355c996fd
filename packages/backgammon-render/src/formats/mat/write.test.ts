import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { MAT, ODD_MATCHES } from "../../../test/matches";
import { selfPlayMatch } from "../../../test/self-play";
import { formatMatch, parseMatch } from "../../index";

const essenceOf = (match) =>
  JSON.parse(
    JSON.stringify(match, (key, value) =>
      ["line", "warnings", "comment", "luck"].includes(key) ? undefined : value,
    ),
  );

test("a match is written as GNU Backgammon writes one", () => {
  expect(formatMatch(parseMatch(MAT)).replace(/ +$/gm, "").split("\n").slice(0, 15)).toEqual([
    '; [Event "Club night"]',
    '; [Variation "Backgammon"]',
    '; [Crawford "On"]',
    '; [CubeLimit "1024"]',
    "",
    " 3 point match",
    "",
    " Game 1",
    " Ann Lee : 0                     Bo : 0",
    "  1)                             31: 8/5 6/5",
    "  2) 63: 24/18 18/15             43: 24/20 13/10*",
    "  3) 65:                          Doubles => 2",
    "  4)  Takes                      61: 20/14 14/13",
    "                                  Wins 2 points",
    "",
  ]);
});

test.each([...ODD_MATCHES, ["a long match", selfPlayMatch(testSeed(8), 3).text]])(
  "%s comes back the same",
  (_, file) => {
    const match = parseMatch(file);
    expect(essenceOf(parseMatch(formatMatch(match)))).toEqual(essenceOf(match));
  },
);

test("no name or tag can break the file", () => {
  const match = parseMatch(MAT);
  const players = { top: "", bottom: "; a: 1\n Game 9" };
  const tags = { "bad\nname": "x", Site: "one\n9 point match" };
  const written = formatMatch({
    ...match,
    tags,
    games: match.games.map((game) => ({ ...game, players })),
  });
  expect(parseMatch(written)).toMatchObject({
    players: { top: "Top", bottom: "a 1 Game 9" },
    length: 3,
    tags: { Site: "one 9 point match" },
    warnings: [],
  });
});
