// The look that the curling pictures share. The ice is drawn in centimetres from the pin.
import { checkString, checkWidth, cleanText, palette, svgDocument, tag } from "@games/internal";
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

interface Paper {
  /** In pixels. */
  readonly width: number;
  /** The size in the picture's own units. */
  readonly across: number;
  readonly down: number;
  readonly title: string;
  readonly description: string;
}

/** A picture that is laid out from its top left corner. */
export function onPaper({ width, across, down, ...words }: Paper, ...parts: string[]): string {
  const size = { width: checkWidth(width), height: (width * down) / across };
  return svgDocument(
    { ...size, viewBox: [0, 0, across, down], ...words },
    tag("rect", { width: across, height: down, fill: palette.paper }),
    ...parts,
  );
}

export function checkCaption(caption: string): string {
  return cleanText(checkString(caption, "caption"));
}
