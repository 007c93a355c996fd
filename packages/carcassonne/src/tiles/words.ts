import { listWords } from "@games/internal";
import type { TileLayout } from "../types";
import { SIDE_NAMES } from "./sides";

/** A tile in a sentence, for those who cannot see it. */
export function describeTile({
  cities,
  roads,
  river,
  monastery,
  garden,
  spring,
}: TileLayout): string {
  const phrase = (noun: string, sides: readonly number[], ...symbols: (string | undefined)[]) => {
    const shown = symbols.filter((symbol) => symbol !== undefined);
    const where = listWords(sides.map((side) => SIDE_NAMES[side]!));
    return `a ${noun} to the ${where}${shown.length > 0 ? ` with ${listWords(shown)}` : ""}`;
  };
  const parts = [
    ...cities.map(({ sides, pennant, cathedral, goods }) =>
      phrase("city", sides, pennant && "a pennant", cathedral && "a cathedral", goods),
    ),
    ...(monastery ? ["a monastery"] : []),
    ...(garden ? ["a garden"] : []),
    ...(river.length > 0 ? [phrase("river", river, spring && "a spring")] : []),
    ...roads.map(({ sides, inn }) => phrase("road", sides, inn && "an inn")),
  ];
  return `A tile with ${parts.join("; ") || "only grass"}.`;
}
