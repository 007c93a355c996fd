import type { Contact, Path, PathPoint, Stones, Team } from "../types";
import type { Body } from "./body";
import type { Observer } from "./rink";

// Straight lines between samples this close stay within half a millimetre of the path.
const SAMPLE_SECONDS = 0.1;
// Slower contacts move nothing: they are one stone leaning on another as it stops.
const SLOWEST_REPORTED = 0.001;

/** Collects the contacts of a throw and, if asked, its paths. */
export class Recorder implements Observer {
  readonly contacts: Contact[] = [];
  private readonly points = new Map<number, PathPoint[]>();

  constructor(private readonly keepsPaths: boolean) {}

  onPathEnd(body: Body, end: number): void {
    if (!this.keepsPaths) return;
    const points = this.points.get(body.index) ?? [];
    this.points.set(body.index, points);
    const start = body.launchTime;
    const steps = Math.max(1, Math.ceil((end - start) / SAMPLE_SECONDS));
    for (let step = 0; step <= steps; step++) {
      const time = step === steps ? end : start + ((end - start) * step) / steps;
      if (time === points.at(-1)?.time) continue;
      body.seek(time);
      points.push({ x: body.x, y: body.y, time });
    }
  }

  onContact(a: Body, b: Body, time: number, speed: number): void {
    if (speed < SLOWEST_REPORTED) return;
    const between = [a.index, b.index] as const;
    this.contacts.push({ between, x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, time, speed });
  }

  /** In the order in which the stones began to move. */
  paths(before: Stones, thrower: Team): Path[] {
    return [...this.points]
      .map(([index, points]) => ({ index, team: before[index]?.team ?? thrower, points }))
      .sort((a, b) => a.points[0]!.time - b.points[0]!.time);
  }
}
