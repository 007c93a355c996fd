import { colorOnPaper } from "@games/internal/color";

const NAMED_PAINT = / (fill|stroke)="(?!none")([a-z]+)"/gi;

/** Spells out each named colour: resvg lacks some, and `currentColor` has no page to ask. */
export function withoutColorNames(svg: string): string {
  return svg.replace(
    NAMED_PAINT,
    (_, paint: string, name: string) => ` ${paint}="${colorOnPaper(name) ?? name}"`,
  );
}
