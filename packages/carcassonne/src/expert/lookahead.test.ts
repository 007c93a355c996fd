import { mean } from "@games/internal/match";
import { testSeed } from "@games/internal/testing";
import { describe, expect, test } from "vitest";
import { expertBot, Game, knownSets } from "..";
import { positionOf } from "../game/position-of";
import { expertFor } from "./expert";
import { QuickLookahead } from "./quick-lookahead";

test.each([
  [2, ["base"]],
  [3, knownSets],
])(
  "moves that share a survey are judged as if each had its own, with %i players and %j",
  (players, sets) => {
    const game = new Game({ seed: testSeed(3), players, sets });
    const { engine, setup } = positionOf(game);
    const { lookahead } = expertFor(setup);
    const bot = expertBot({ level: 2 });
    while (game.moves.length < 70) {
      const codes = lookahead.moves(engine);
      const alone = codes.flatMap((code) => lookahead.leadsAfter(engine, [code]));
      expect(lookahead.leadsAfter(engine, codes)).toEqual(
        alone.map((lead) => expect.closeTo(lead, 6)),
      );
      game.play(bot.chooseMove(game));
    }
  },
);

describe("a quick lookahead, in many deals from one position", () => {
  const game = new Game({ seed: testSeed(4) });
  const bot = expertBot({ level: 4 });
  while (game.moves.length < 30) game.play(bot.chooseMove(game));
  const { model, lookahead } = expertFor(positionOf(game).setup);
  const quick = new QuickLookahead(model, positionOf(game).setup);
  const budgets = { quick: { work: 0 }, full: { work: 0 } };
  const shortfalls = [];
  for (let seed = 0; seed < 60; seed++) {
    const { engine } = positionOf(game.view({ seed }));
    for (let turn = 0; turn < 4; turn++) {
      const codes = [
        lookahead.bestMove(engine, budgets.full),
        quick.bestMove(engine, budgets.quick),
      ];
      const [best, chosen] = lookahead.leadsAfter(engine, codes);
      shortfalls.push(lookahead.moves(engine).includes(codes[1]) ? best - chosen : Number.NaN);
      engine.play(codes[1]);
    }
  }

  test("makes legal moves that give away little against judging them all", () => {
    expect(mean(shortfalls)).toBeLessThan(0.15);
  });

  test("judges under half of the moves", () => {
    expect(budgets.quick.work).toBeLessThan(budgets.full.work / 2);
  });
});
