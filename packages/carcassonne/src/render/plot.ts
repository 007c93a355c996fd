import type { Random } from "@games/internal";
import { bestOf, CENTER, distance, type Point } from "./curves";
import type { SpriteName } from "./sprites";
import { reserve, type Site } from "./survey";

export interface Prop {
  readonly sprite: SpriteName;
  readonly at: Point;
}

/** A kind of scenery: what it is, where it grows, the room that each piece needs, and how many. */
export interface Scenery {
  readonly sprites: readonly SpriteName[];
  readonly on: "city" | "field";
  readonly radius: number;
  readonly most: number;
}

export const central = ({ at }: Site) => -distance(at, CENTER);

/** A tile's ground as things are set down on it, each taking some of its room. */
export class Plot {
  readonly props: Prop[] = [];

  constructor(readonly sites: readonly Site[]) {}

  put(sprite: SpriteName, at: Point, radius: number): void {
    this.props.push({ sprite, at });
    reserve(this.sites, at, radius);
  }

  /** The allowed site with the most room, up to `enough`; `prefer` decides between near equals. */
  roomiest(isAllowed: (site: Site) => boolean, enough: number, prefer = central): Point {
    const rate = (site: Site) => Math.min(site.room, site.margin, enough) + prefer(site) / 50;
    return bestOf(this.sites.filter(isAllowed), rate)?.at ?? CENTER;
  }

  /** Fills free room at random. */
  scatter({ sprites, on, radius, most }: Scenery, random: Random): void {
    const free = this.sites.filter((site) => site[on] >= 0 && site.room >= radius);
    let count = 0;
    for (const { at, room, margin } of random.shuffle(free)) {
      if (room < radius || margin < radius || count++ >= most) continue;
      const nudged: Point = [at[0] + random.next() - 0.5, at[1] + random.next() - 0.5];
      this.put(sprites[random.below(sprites.length)]!, nudged, radius + 1);
    }
  }
}
