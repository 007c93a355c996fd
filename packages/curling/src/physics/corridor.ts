import { STONE_RADIUS } from "../sheet";
import type { Point } from "../types";

interface Run extends Point {
  readonly endX: number;
  readonly endY: number;
}

/** A rectangle about the chord of a path, which cheaply rules out the stones that it cannot touch. */
export class Corridor {
  private x = 0;
  private y = 0;
  /** The chord's direction, as a unit vector. */
  private alongX = 0;
  private alongY = 0;
  private length = 0;
  private bulge = 0;

  /** `bulge` is the farthest that the path strays from its chord. */
  lay({ x, y, endX, endY }: Run, bulge: number): void {
    this.x = x;
    this.y = y;
    this.length = Math.sqrt((endX - x) * (endX - x) + (endY - y) * (endY - y));
    this.alongX = this.length > 0 ? (endX - x) / this.length : 1;
    this.alongY = this.length > 0 ? (endY - y) / this.length : 0;
    this.bulge = bulge;
  }

  /** Whether the stone may touch one that lies at a point. */
  holds({ x, y }: Point): boolean {
    const reach = 2 * STONE_RADIUS + this.bulge;
    const dx = x - this.x;
    const dy = y - this.y;
    if (Math.abs(dx * this.alongY - dy * this.alongX) > reach) return false;
    const along = dx * this.alongX + dy * this.alongY;
    return along >= -reach && along <= this.length + reach;
  }

  /** Whether the stone may touch one that runs in another corridor. */
  meets(other: Corridor): boolean {
    return !this.liesBeside(other) && !other.liesBeside(this);
  }

  /** Whether both ends of the other chord are out of reach on the same side of this one. */
  private liesBeside(other: Corridor): boolean {
    const reach = 2 * STONE_RADIUS + this.bulge + other.bulge;
    const start = (other.x - this.x) * this.alongY - (other.y - this.y) * this.alongX;
    const end = start + other.length * (other.alongX * this.alongY - other.alongY * this.alongX);
    return start > reach ? end > reach : start < -reach && end < -reach;
  }
}
