// What a player stands to gain or lose where a site shares a hole with another of its type.
import { countOf, countsWith, largestCount } from "../engine/player-counts";
import type { Site } from "./holes";
import type { Seat } from "./seat";

/** What joining does for the player. */
export enum Effect {
  /** The other site is unclaimed. */
  absorb,
  /** No share changes hands. */
  reinforce,
  gain,
  threat,
  count,
}

/**
 * A player's pay from a site less the mean of the others', for each point that it is worth. It is
 * multiplied by the number of the others, so that it is whole and two equal ones cancel exactly.
 */
function edgeIn(strength: number, player: number, playing: readonly number[]): number {
  if (strength === 0) return 0;
  const most = largestCount(strength);
  let edge = 0;
  for (let at = 0; at < playing.length; at++) {
    const other = playing[at]!;
    if (countOf(strength, other) === most) edge += other === player ? playing.length - 1 : -1;
  }
  return edge;
}

/** Between what it pays now and what it would. */
const stakeIn = ({ points, worth }: Site) => (points + worth) / 2;

/** The joins of one site, summed by effect. */
export class Joins {
  /** The best chance that the player who wants a join draws a tile for it. */
  readonly chance = new Float64Array(Effect.count);
  /** The sum of each join's chance times its points. */
  readonly stake = new Float64Array(Effect.count);
  /** The same with the chance that the very next tile makes it. */
  readonly stakeAtOnce = new Float64Array(Effect.count);
  private readonly partners: Site[] = [];
  /** By partner. */
  private readonly tiles: number[] = [];

  /** An unclaimed site counts as claimed by the player. */
  find(site: Site, seat: Seat, seats: readonly Seat[], tilesLeft: number): this {
    const { chance, stake, stakeAtOnce } = this;
    for (let effect = 0; effect < Effect.count; effect++) {
      chance[effect] = stake[effect] = stakeAtOnce[effect] = 0;
    }
    const { player } = seat;
    const { playing, next } = seat.order;
    const strength = site.strength || countsWith(player, 1);
    for (let at = this.findPartners(site) - 1; at >= 0; at--) {
      const partner = this.partners[at]!;
      const tiles = Math.min(this.tiles[at]!, tilesLeft);
      const merged = edgeIn(strength + partner.strength, player, playing);
      const points =
        (merged - edgeIn(strength, player, playing)) * stakeIn(site) +
        (merged - edgeIn(partner.strength, player, playing)) * stakeIn(partner);
      let effect = points > 0 ? Effect.gain : Effect.threat;
      if (partner.strength === 0) effect = Effect.absorb;
      else if (points === 0) effect = Effect.reinforce;
      const size =
        effect === Effect.reinforce ? stakeIn(partner) : Math.abs(points) / (playing.length - 1);
      const drawer = effect === Effect.threat ? seats[next[player]!]! : seat;
      chance[effect] = Math.max(chance[effect]!, drawer.odds[tiles]!);
      stake[effect]! += drawer.odds[tiles]! * size;
      stakeAtOnce[effect]! += (tiles / tilesLeft) * size;
    }
    return this;
  }

  /** Fills `partners` and `tiles`, and says how many there are. */
  private findPartners(site: Site): number {
    const { partners, tiles } = this;
    let count = 0;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      const { openings, openingCount, pattern } = opening.hole;
      for (let index = 0; index < openingCount; index++) {
        const { site: partner, slots } = openings[index]!;
        if (partner === site || partner.type !== site.type) continue;
        if (partner.strength === 0 && (site.strength === 0 || partner.worth === 0)) continue;
        let at = 0;
        while (at < count && partners[at] !== partner) at++;
        if (at === count) {
          partners[count] = partner;
          tiles[count++] = 0;
        }
        tiles[at]! += pattern.joining(opening.slots, slots);
      }
    }
    return count;
  }
}
