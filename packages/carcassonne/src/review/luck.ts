import type { Random } from "@games/internal";
import { bringForward, sortDeck } from "../engine/deck";
import { Engine } from "../engine/engine";
import type { Budget } from "../expert/budget";
import { leadIn } from "../expert/evaluator";
import type { Lookahead } from "../expert/lookahead";
import type { Position } from "../game/position";

/**
 * How much more the best move with the tile in hand is worth than the mean over all that could have
 * been drawn. The kinds for which the budget does not last count as the model judges the whole draw.
 */
export function luckOfDraw(
  { engine: position, setup }: Position,
  lookahead: Lookahead,
  budget: Budget,
  random: Random,
): number {
  const { drawn, player } = position;
  const engine = new Engine(setup).copyFrom(position);
  const leadWith = (id: string) => {
    bringForward(engine, id, drawn);
    const codes = lookahead.moves(engine);
    budget.work += codes.length;
    return Math.max(...lookahead.leadsAfter(engine, codes));
  };
  sortDeck(engine, drawn);
  const stack = engine.deck.slice(
    drawn,
    setup.stackEnds.find((end) => end > drawn),
  );
  const kinds = random.shuffle(setup.countKinds(stack).filter(({ count }) => count > 0));
  const usual = leadIn(lookahead.evaluator.evaluate(engine), player);
  const inHand = setup.tables.kinds[position.tile]!.id;
  const actual = leadWith(inHand);
  let luck = 0;
  for (const { id, count } of kinds) {
    if (id !== inHand) luck += count * (actual - (budget.spent < 1 ? leadWith(id) : usual));
  }
  return luck / stack.length;
}
