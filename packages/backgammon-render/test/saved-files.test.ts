import { expect, test } from "vitest";
import { parseMatch, parsePositions } from "../src/index";
import { SGF } from "./matches";
import { OPENING } from "./positions";

const [BOARD, STATE] = ["4HPwATDgc/ABMA", "cIkFAAAAAAAE"];

test.each([
  `${BOARD},${STATE}`,
  `"${BOARD}";"${STATE}"`,
  `${STATE}\t${BOARD}`,
  `${BOARD} : ${STATE}`,
  `${BOARD}\n${STATE}`,
  `Position ID: ${BOARD}\n\nMatch ID: ${STATE}`,
  `Match ID: ${STATE}\nPosition ID: ${BOARD}`,
  `Position ID,Match ID\n,\n${BOARD},${STATE}\n,`,
])("a Match ID stays with its Position ID: %j", (text) => {
  expect(parsePositions(text)).toMatchObject([{ position: { dice: [3, 1] } }]);
});

test("a second XGID on a line is reported, unless it is the same", () => {
  const line = (...dice) =>
    dice.map((roll) => `XGID=-b----E-C---eE---c-e----B-:0:0:1:${roll}:0:0:0:0:10`).join(" ");
  expect(parsePositions(line(31, 65))[1].error.code).toBe("several-ids");
  expect(parsePositions(line(31, 31))).toHaveLength(1);
});

test("a dash for a minus in an XGID is read", () => {
  expect(parsePositions(OPENING.replace(":0:0:1:", ":0:0:–1:"))[0].position.turn).toBe("top");
});

test("a match that is indented as a whole keeps its columns", () => {
  const text =
    " 1 point match\n Game 1\n Ann : 0      Bob : 0\n  1) 31: 8/5 6/5\n      Wins 1 point";
  const [game] = parseMatch(text.replace(/^/gm, " ".repeat(16))).games;
  expect([game.actions[0].player, game.winner]).toEqual(["top", "top"]);
});

test("SGF is found under a title", () => {
  expect(parseMatch(`Final\n  ${SGF}`).games.length).toBe(parseMatch(SGF).games.length);
});
