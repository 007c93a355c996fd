import type { Random } from "@games/internal";
import { bestOf, CENTER, distance, type Point } from "./curves";
import { type GridPoint, reserve } from "./free-room";
import type { SpriteName } from "./sprites";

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

export const central = ({ at }: GridPoint) => -distance(at, CENTER);

/** A tile's ground as things are set down on it, each taking some of its room. */
export class Plot {
  readonly props: Prop[] = [];

  constructor(readonly grid: readonly GridPoint[]) {}

  put(sprite: SpriteName, at: Point, radius: number): void {
    this.props.push({ sprite, at });
    reserve(this.grid, at, radius);
  }

  /** The allowed point with the most room, up to `enough`; `prefer` decides between near equals. */
  roomiest(isAllowed: (gridPoint: GridPoint) => boolean, enough: number, prefer = central): Point {
    const rate = (gridPoint: GridPoint) =>
      Math.min(gridPoint.room, gridPoint.margin, enough) + prefer(gridPoint) / 50;
    return bestOf(this.grid.filter(isAllowed), rate)?.at ?? CENTER;
  }

  /** Fills free room at random. */
  scatter({ sprites, on, radius, most }: Scenery, random: Random): void {
    const free = this.grid.filter((gridPoint) => gridPoint[on] >= 0 && gridPoint.room >= radius);
    let count = 0;
    for (const { at, room, margin } of random.shuffle(free)) {
      if (room < radius || margin < radius || count++ >= most) continue;
      const nudged: Point = [at[0] + random.next() - 0.5, at[1] + random.next() - 0.5];
      this.put(sprites[random.below(sprites.length)]!, nudged, radius + 1);
    }
  }
}
