// How the search finishes a game. Tiles go anywhere, but figures are spent with some sense:
// among players who waste them at once, a figure in hand would seem to be worth nothing.
import type { Random } from "@games/internal";
import type { Engine } from "../engine/engine";
import { Code, partIn, putsFigure } from "../engine/move-code";
import { pickPlacement } from "../engine/playout";
import { NodeType } from "../engine/tables";

// A figure is held back unless a spot's appeal beats a random price of up to this much for each
// turn that the player has left, divided by their meeples in hand.
const PRICE_A_TURN = 1.2;
const LARGEST_FIELD = 14;
// An action, such as recalling the abbot, brings its points a little early and frees a figure.
const APPEAL_OF_ACTION = 1;

/** Roughly the points that a figure on a node can hope for. */
function appealOf({ features, tables, board, cell }: Engine, node: number): number {
  const root = features.rootOf(node);
  if (features.isComplete(root)) return Infinity;
  const size = features.sizeOf(root);
  switch (tables.type[node]) {
    case NodeType.monastery:
    case NodeType.garden:
      return 1 + board.countAround(cell);
    case NodeType.city:
      return 2 + size;
    case NodeType.road:
      return 0.5 + size;
    default:
      return 0.3 * Math.min(size, LARGEST_FIELD);
  }
}

function chooseFigure(engine: Engine, random: Random): number {
  const count = engine.listChoices();
  let best: number = Code.noFigure;
  if (count === 1) return best;
  const turnsLeft = (engine.deck.length - engine.drawn) / engine.order.playing.length;
  const meeples = Math.max(1, engine.figures.inHand(0, engine.player));
  const firstNode = engine.tables.firstNode[engine.tile]!;
  let price = (random.next() * PRICE_A_TURN * turnsLeft) / meeples;
  for (let index = 1; index < count; index++) {
    const choice = engine.choices[index]!;
    const appeal = putsFigure(choice)
      ? appealOf(engine, firstNode + partIn(choice))
      : APPEAL_OF_ACTION;
    if (appeal <= price) continue;
    price = appeal;
    best = choice;
  }
  return best;
}

/** Plays to the end, and scores it. */
export function rollOut(engine: Engine, random: Random): void {
  while (!engine.isOver) {
    const pair = pickPlacement(engine, random);
    if (pair < 0) {
      engine.play(Code.discard);
    } else {
      engine.place(pair >> 2, pair & 3);
      engine.finishTurn(chooseFigure(engine, random));
    }
  }
  engine.scoreEnd();
}
