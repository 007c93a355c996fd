import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { gameAfter, moveOf, randomRecord } from "../../test/helpers";
import { expectTrue } from "../../test/plain-reasons";
import { expertBot, Game, replay } from "..";
import { checkMove } from "../game/check-move";
import { positionOf } from "../game/position-of";
import { explain } from "./explain";

function explained(game, made, best) {
  const position = positionOf(game);
  return explain(position, checkMove(position, made), checkMove(position, best));
}

// Random players spend their meeples at once, and never fight over a feature.
test.each([0, 7, 15])("every fact in a reason is true (mix %i)", (mix) => {
  const seed = 80 * testSeed(0) + mix;
  const { sets, players } = randomRecord(seed).record;
  const game = new Game({ seed, sets, players });
  const [bot, random] = [expertBot({ level: 4 }), new Random(seed)];
  const verbs = new Set();
  while (!game.isOver) {
    const best = bot.chooseMove(game);
    const { deck: _, ...record } = game.toRecord();
    const before = replay({ ...record, draws: "manual", tileInHand: best.tile });
    const others = before
      .legalMoves()
      .filter((move) => JSON.stringify(move) !== JSON.stringify(best));
    const made = others[random.below(others.length)] ?? best;
    const { reason, bestReason, stakes, bestStakes } = explained(before, made, best);
    const clauses = [
      ...expectTrue(before, made, reason, stakes),
      ...expectTrue(before, best, bestReason, bestStakes),
    ];
    for (const clause of clauses) verbs.add(clause.split(" ")[0]);
    if (made !== best) expect([reason, "changes little"]).not.toContain(bestReason);
    game.play(best);
  }
  expect(verbs.size).toBeGreaterThan(10);
});

test("a move that feeds a rival's city and widens it is told with the gain first", () => {
  const game = gameAfter(["F 0 1 1 C0"]).view({ tile: "R" });
  const move = moveOf("R 0 2 2");
  expect(explained(game, move, move).reason).toMatch(
    /^widens their city to 2 gaps, but takes it from 3 to 4 points/,
  );
});

test("a better move that differs only in having no figure is said to keep it", () => {
  const game = new Game().view({ tile: "U" });
  const { bestReason } = explained(game, moveOf("U 1 0 0 R1"), moveOf("U 1 0 0"));
  expect(bestReason).toMatch(/^keeps a meeple in hand/);
});
