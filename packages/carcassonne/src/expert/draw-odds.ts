// The chances of drawing a wanted tile before the game ends.

const tables: Float64Array[][] = [];

/** How many of the tiles left go to the player who is so many turns from drawing. */
export function drawsOf(tilesLeft: number, players: number, wait: number): number {
  return Math.ceil(Math.max(0, tilesLeft - wait) / players);
}

function tableFor(tilesLeft: number, draws: number): Float64Array {
  const chances = new Float64Array(tilesLeft + 1);
  let missing = 1;
  for (let wanted = 1; wanted <= tilesLeft; wanted++) {
    const others = tilesLeft - wanted + 1;
    missing *= Math.max(0, others - draws) / others;
    chances[wanted] = 1 - missing;
  }
  return chances;
}

/** By the number of wanted tiles: the chance that so many draws bring at least one. */
export function drawOdds(tilesLeft: number, draws: number): Float64Array {
  tables[tilesLeft] ??= [];
  tables[tilesLeft][draws] ??= tableFor(tilesLeft, draws);
  return tables[tilesLeft][draws];
}
