// A move leaves most sites as they were, so what a network said of a site is kept, under two
// hashes of all that `Describer` reads: one of the site and the seats, and one of its holes.
// A test holds the results equal to those without it.
import { hasSide } from "../engine/edges";
import { mixed } from "./hash";
import type { Hole, Site } from "./holes";
import type { Seat } from "./seat";
import type { Survey } from "./survey";

const INDEX_BITS = 12;

/** A sum of chances as a whole number. */
const inParts = (chances: number) => (chances * 2 ** 24) | 0;

/** What a site that could join this one sees of it. */
function hashOfPartner({ root, strength, points, worth }: Site): number {
  return mixed(mixed(mixed(root, 0), strength), (points << 16) + worth);
}

export class Memo {
  /** The outputs of each entry, side by side. */
  readonly outputs: Float64Array;
  /** Whether the entry that `find` last gave is still to be filled. */
  isNew = false;
  /** Two for each entry. */
  private readonly hashes = new Int32Array(2 << INDEX_BITS);
  private hashOfSeats = 0;
  private generation = 1;

  constructor(
    private readonly survey: Survey,
    private readonly width: number,
  ) {
    this.outputs = new Float64Array(width << INDEX_BITS);
  }

  forget(): void {
    this.generation++;
  }

  /** Turns to the position that was last surveyed. */
  take(seats: readonly Seat[]): void {
    const { pool, engine } = this.survey;
    let hash = mixed(mixed(this.generation, 0), engine.player);
    for (let kind = 0; kind < pool.left.length; kind++) hash = mixed(hash, pool.left[kind]!);
    for (const player of engine.order.playing) hash = mixed(hash, seats[player]!.hand * 8 + player);
    this.hashOfSeats = hash;
  }

  /** Where in `outputs` the entry begins for a site as a player sees it. */
  find(site: Site, player: number): number {
    const { hashes } = this;
    const own = this.hashOfSite(site, player);
    const holes = this.hashOfHoles(site);
    const entry = mixed(own, holes) >>> (32 - INDEX_BITS);
    this.isNew = hashes[2 * entry] !== own || hashes[2 * entry + 1] !== holes;
    hashes[2 * entry] = own;
    hashes[2 * entry + 1] = holes;
    return entry * this.width;
  }

  private hashOfSite(site: Site, player: number): number {
    let hash = mixed(mixed(this.hashOfSeats, (player << 4) + site.type), site.strength);
    hash = mixed(mixed(hash, site.specials), (site.points << 16) + site.worth);
    hash = mixed(hash, (site.size << 16) + (site.openCities << 8) + site.goods);
    return mixed(mixed(hash, inParts(site.heldProspects)), inParts(site.freeProspects));
  }

  /** A sum, since the holes come in no order. */
  private hashOfHoles(site: Site): number {
    let sum = 0;
    if (site.isMonasteryOrGarden) {
      const { around } = this.survey;
      for (let at = this.survey.listHoles(site) - 1; at >= 0; at--) {
        sum = (sum + this.hashOfSurroundings(around[at]!, 0)) | 0;
      }
    }
    const isHeld = site.strength !== 0;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      const { hole } = opening;
      let hash = mixed(mixed(0, hole.ruledOut), (opening.closers << 12) + opening.slots);
      for (let at = 0; at < hole.openingCount; at++) {
        const { site: partner, slots } = hole.openings[at]!;
        if (partner === site || partner.type !== site.type) continue;
        if (!isHeld && partner.strength === 0) continue;
        hash = mixed(mixed(hash, hashOfPartner(partner)), slots);
      }
      sum = (sum + (isHeld ? this.hashOfSurroundings(hole, hash) : hash)) | 0;
    }
    return sum;
  }

  private hashOfSurroundings({ cell, ruledOut }: Hole, start: number): number {
    const { words, steps, mask } = this.survey.engine.board;
    let hash = mixed(start, ruledOut);
    for (let side = 0; side < 4; side++) {
      hash = mixed(hash, hasSide(ruledOut, side) ? 0 : words[(cell + steps[side]!) & mask]!);
    }
    return hash;
  }
}
