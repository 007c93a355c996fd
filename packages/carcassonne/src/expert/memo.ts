// A move leaves most sites as they were, so what a network said of a site is kept, under two
// fingerprints of all that `Describer` reads: one of the site and the seats, and one of its holes.
// A test holds the results equal to those without it.
import { hasSide } from "../engine/edges";
import type { Hole, Site } from "./holes";
import type { Seat } from "./seat";
import type { Survey } from "./survey";

const INDEX_BITS = 12;

/** A sum of chances as a whole number. */
const inParts = (chances: number) => (chances * 2 ** 24) | 0;

function mixed(print: number, value: number): number {
  const product = Math.imul(print ^ value, 0x9e3779b1);
  return ((product ^ (product >>> 15)) + 1) | 0;
}

/** What a site that could join this one sees of it. */
function printOfPartner({ root, strength, points, worth }: Site): number {
  return mixed(mixed(mixed(root, 0), strength), (points << 16) + worth);
}

export class Memo {
  /** The outputs of each entry, side by side. */
  readonly outputs: Float64Array;
  /** Whether the entry that `find` last gave is still to be filled. */
  isNew = false;
  /** Two for each entry. */
  private readonly prints = new Int32Array(2 << INDEX_BITS);
  private printOfSeats = 0;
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
    let print = mixed(mixed(this.generation, 0), engine.player);
    for (let kind = 0; kind < pool.left.length; kind++) print = mixed(print, pool.left[kind]!);
    for (let player = 0; player < seats.length; player++) print = mixed(print, seats[player]!.hand);
    this.printOfSeats = print;
  }

  /** Where in `outputs` the entry begins for a site as a player sees it. */
  find(site: Site, player: number): number {
    const { prints } = this;
    const own = this.printOfSite(site, player);
    const holes = this.printOfHoles(site);
    const entry = mixed(own, holes) >>> (32 - INDEX_BITS);
    this.isNew = prints[2 * entry] !== own || prints[2 * entry + 1] !== holes;
    prints[2 * entry] = own;
    prints[2 * entry + 1] = holes;
    return entry * this.width;
  }

  private printOfSite(site: Site, player: number): number {
    let print = mixed(mixed(this.printOfSeats, (player << 4) + site.type), site.strength);
    print = mixed(mixed(print, site.specials), (site.points << 16) + site.worth);
    print = mixed(print, (site.size << 16) + (site.openCities << 8) + site.goods);
    return mixed(mixed(print, inParts(site.heldProspects)), inParts(site.freeProspects));
  }

  /** A sum, since the holes come in no order. */
  private printOfHoles(site: Site): number {
    let sum = 0;
    if (site.isPrecinct) {
      const { around } = this.survey;
      for (let at = this.survey.listHoles(site) - 1; at >= 0; at--) {
        sum = (sum + this.printOfSurroundings(around[at]!, 0)) | 0;
      }
    }
    const isHeld = site.strength !== 0;
    for (let opening = site.firstOpening; opening; opening = opening.next) {
      const { hole } = opening;
      let print = mixed(mixed(0, hole.ruledOut), (opening.closers << 12) + opening.slots);
      for (let at = 0; at < hole.openingCount; at++) {
        const { site: partner, slots } = hole.openings[at]!;
        if (partner === site || partner.type !== site.type) continue;
        if (!isHeld && partner.strength === 0) continue;
        print = mixed(mixed(print, printOfPartner(partner)), slots);
      }
      sum = (sum + (isHeld ? this.printOfSurroundings(hole, print) : print)) | 0;
    }
    return sum;
  }

  private printOfSurroundings({ cell, ruledOut }: Hole, start: number): number {
    const { words, steps, mask } = this.survey.engine.board;
    let print = mixed(start, ruledOut);
    for (let side = 0; side < 4; side++) {
      print = mixed(print, hasSide(ruledOut, side) ? 0 : words[(cell + steps[side]!) & mask]!);
    }
    return print;
  }
}
