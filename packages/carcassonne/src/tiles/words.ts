import type { TileLayout } from "../types";
import { SIDE_NAMES } from "./sides";

/** `north`, `north and east`, `north, east and west`. */
export function listWords(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");
}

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
