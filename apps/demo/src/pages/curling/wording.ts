import type { Measurement } from "@games/curling";

export function scoreInWords({ red, yellow }: Measurement): string {
  return red > 0 ? `Red ${red}` : yellow > 0 ? `Yellow ${yellow}` : "Blank end";
}

export function marginInWords({ margin, needsMeasure, summary }: Measurement): string {
  if (needsMeasure || margin === null) return summary;
  return `It would take ${(margin * 100).toFixed(1)} cm to change the count.`;
}
