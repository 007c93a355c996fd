import type { Random } from "@games/internal";
import { shuffleDeck, sortDeck } from "../engine/deck";
import { Engine } from "../engine/engine";

/**
 * A position with one order after another of the tiles that follow the one in hand. The true order is
 * never read. Between two shuffles each tile comes next once, which evens out luck sooner than chance.
 */
export class Deals {
  private readonly engine: Engine;
  private dealt = 0;

  constructor(
    position: Engine,
    private readonly random: Random,
  ) {
    this.engine = new Engine(position.setup).copyFrom(position);
    sortDeck(this.engine, position.drawn + 1);
  }

  /** It lasts until the next call. */
  next(): Engine {
    const { engine } = this;
    const { deck, setup } = engine;
    const first = engine.drawn + 1;
    const end = setup.stackEnds.find((stackEnd) => stackEnd > first)!;
    if (this.dealt++ % (end - first) === 0) {
      shuffleDeck(engine, first, this.random);
    } else {
      const top = deck[first]!;
      deck.copyWithin(first, first + 1, end)[end - 1] = top;
    }
    return engine;
  }
}
