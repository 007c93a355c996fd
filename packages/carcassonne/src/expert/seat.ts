// A player's place at the table in a surveyed position.
import type { Engine } from "../engine/engine";
import type { Figure } from "../engine/expansion";
import type { TurnOrder } from "../engine/turn-order";
import { drawOdds, drawsOf } from "./draw-odds";

/** Whether a figure can claim a road, a city or a field. */
export const claims = ({ name }: Figure) => name === "meeple" || name === "big";

function claimersOf({ figures }: Engine, player: number): number {
  let count = 0;
  for (let figure = 0; figure < figures.kinds.length; figure++) {
    if (claims(figures.kinds[figure]!)) count += figures.inHand(figure, player);
  }
  return count;
}

export class Seat {
  /** Who is still playing. Only their seats are taken. */
  order!: TurnOrder;
  /** The turns before the player's next. */
  wait = 0;
  /** The tiles that the player has yet to draw. */
  draws = 0;
  hand = 0;
  /** By the number of wanted tiles: the player's chance of drawing one. */
  odds!: Float64Array;
  /** The same for all the other players together. */
  rivalOdds!: Float64Array;

  constructor(readonly player: number) {}

  take(engine: Engine): void {
    const { order } = engine;
    const tilesLeft = engine.deck.length - engine.drawn;
    this.order = order;
    this.wait = order.wait(engine.player, this.player);
    this.draws = drawsOf(tilesLeft, order.playing.length, this.wait);
    this.hand = claimersOf(engine, this.player);
    this.odds = drawOdds(tilesLeft, this.draws);
    this.rivalOdds = drawOdds(tilesLeft, tilesLeft - this.draws);
  }
}
