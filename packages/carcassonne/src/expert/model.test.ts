import { unpackLayer } from "@games/internal/network";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import { randomRecord } from "../../test/helpers";
import { plainOutlook } from "../../test/plain-model";
import { expertBot, Game, playRandomGame, replay } from "..";
import { positionOf } from "../game/position-of";
import { expertFor } from "./expert";
import { Model, networksOf } from "./model";
import { WEIGHTS } from "./weights";

const plainCopy = ({ points, spread }) => ({ points: [...points], spread });

/** A position between two turns, with no tile in hand. */
function afterMoves({ deck: _, ...record }, count) {
  return replay({ ...record, draws: "manual", moves: record.moves.slice(0, count) });
}

function expectPlain(game) {
  const { engine, setup } = positionOf(game);
  const { points, spread } = plainOutlook(game);
  expect(plainCopy(expertFor(setup).model.evaluate(engine))).toEqual({
    points: points.map((each) => expect.closeTo(each, 6)),
    spread: expect.closeTo(spread, 6),
  });
}

test.each([0, 1, 7, 10, 12, 15, 39])(
  "the model agrees with its plain twin in mix %i of the sets",
  (mix) => {
    const { record } = randomRecord(testSeed(0) * 16 + mix, { farmers: mix !== 10 });
    for (const share of [0.05, 0.3, 0.7, 0.97]) {
      expectPlain(afterMoves(record, Math.floor(share * record.moves.length)));
    }
  },
);

test.each([1, 2, 13])("it also agrees once a player has resigned, in mix %i", (mix) => {
  const game = replay(randomRecord(testSeed(0) * 80 + mix).record, { move: 15 });
  // What it remembers from before the resignation must not be used after it.
  const { engine, setup } = positionOf(game);
  expertFor(setup).model.evaluate(engine);
  game.resign((game.player + 1) % game.players);
  const { record } = playRandomGame({ seed: mix, from: game, record: true });
  for (const count of [15, 16, 40, record.moves.length - 2]) expectPlain(afterMoves(record, count));
});

test("it also agrees where the players fight over sites and have meeples in hand", () => {
  const game = new Game({ seed: testSeed(1), sets: ["base", "abbot"] });
  const bot = expertBot({ level: 3 });
  while (!game.isOver) game.play(bot.chooseMove(game));
  for (const count of [10, 20, 30, 40, 50, 60, 69]) expectPlain(afterMoves(game.toRecord(), count));
});

test.each([
  [2, ["base"]],
  [3, ["base", "inns-cathedrals", "traders-builders", "abbot"]],
])(
  "what it remembers of one move never changes another, with %i players and %j",
  (players, sets) => {
    const game = new Game({ seed: testSeed(2), players, sets });
    const { engine, setup } = positionOf(game);
    const { model, lookahead } = expertFor(setup);
    const forgetful = new Model(networksOf(WEIGHTS.map(unpackLayer)), setup, () => {});
    const bot = expertBot({ level: 2 });
    while (game.moves.length < 60) {
      const [remembered, fresh] = [model, forgetful].map((judge) =>
        lookahead
          .moves(engine)
          .flatMap((code) => [...judge.evaluate(lookahead.after(engine, code)).points]),
      );
      expect(
        Math.max(...remembered.map((points, at) => Math.abs(points - fresh[at]))),
      ).toBeLessThan(1e-6);
      game.play(bot.chooseMove(game));
    }
  },
);
