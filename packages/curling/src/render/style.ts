// The look that the curling pictures share. The ice is drawn in centimetres from the pin.
import { checkString, cleanText, palette } from "@games/internal";
import type { Point, Team } from "../types";

export const CM = 100;

export const COLORS = {
  ice: "#f9fcfe",
  outerRing: "#b4cfea",
  innerRing: "#efc2ba",
  line: "#7b8794",
  granite: "#b9bdc2",
  graniteTop: "#dcdee1",
} as const;

/** Red is dark with a light handle and yellow the reverse, so that they differ in grey too. */
export function styleOf(team: Team): { fill: string; detail: string; line: string } {
  return team === "red"
    ? { fill: palette.red, detail: "#fff", line: palette.red }
    : { fill: palette.yellow, detail: palette.ink, line: "#9a7000" };
}

/** Where a point of the ice lies in a picture. */
export type Projection = (point: Point) => readonly [number, number];

/** What every picture takes. */
export interface PictureOptions {
  /** In pixels; the height follows. */
  readonly width?: number | undefined;
  /** A line of text to show, in place of the picture's own. */
  readonly caption?: string | undefined;
}

export function checkCaption(caption: string): string {
  return cleanText(checkString(caption, "caption"));
}
