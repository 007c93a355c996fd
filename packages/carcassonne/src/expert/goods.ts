// A rough forecast of the points for goods, which the model then corrects.
import type { Engine } from "../engine/engine";
import { POINTS_FOR_MOST_GOODS } from "../sets/traders-builders";
import { GOODS } from "../tiles/description";

/** About how many tiles are drawn for each one of a kind of goods that someone collects. */
const TILES_FOR_ONE = 25;

/** The points that a player can expect for goods, less half of all that goods pay. */
export function goodsLead(engine: Engine, player: number): number {
  const hooks = engine.hooks.find(({ goodsOf }) => goodsOf);
  if (!hooks?.goodsOf) return 0;
  const toCome = (engine.deck.length - engine.drawn) / TILES_FOR_ONE;
  let points = 0;
  for (let kind = 0; kind < GOODS.length; kind++) {
    let rival = 0;
    for (let other = 0; other < engine.players; other++) {
      if (other !== player) rival = Math.max(rival, hooks.goodsOf(other, kind));
    }
    const ahead = hooks.goodsOf(player, kind) - rival;
    points += ((POINTS_FOR_MOST_GOODS / 2) * ahead) / Math.sqrt(ahead * ahead + toCome);
  }
  return points;
}
