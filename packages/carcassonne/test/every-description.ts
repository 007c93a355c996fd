// Every way to share a tile's four sides between grass, cities, roads and a river.
const SIDES = "NESW";

/** Every list of parts, in every order, over some of the sides. */
function listsOfParts(free, noun, mostSides) {
  const subsets = Array.from({ length: 2 ** free.length }, (_, bits) =>
    [...free].filter((_, at) => bits & (1 << at)).join(""),
  );
  const longer = subsets
    .filter((sides) => sides.length > 0 && sides.length <= mostSides)
    .flatMap((sides) => {
      const rest = [...free].filter((side) => !sides.includes(side)).join("");
      return listsOfParts(rest, noun, mostSides).map(({ parts, left }) => ({
        parts: [`${noun} ${sides}`, ...parts],
        left,
      }));
    });
  return [{ parts: [], left: free }, ...longer];
}

/** Those that no tile can have are among them. Symbols are left out, as they part no fields. */
export function everyDescription() {
  return listsOfParts(SIDES, "city", 4).flatMap((cities) =>
    listsOfParts(cities.left, "road", 2).flatMap((roads) =>
      listsOfParts(roads.left, "river", 2)
        .filter(({ parts }) => parts.length < 2)
        .flatMap(({ parts }) => [
          [...parts],
          ...(parts[0]?.length === 7 ? [[`${parts} spring`]] : []),
        ])
        .flatMap((river) => [river, [...river, "monastery"]])
        .map((rest) => [...cities.parts, ...roads.parts, ...rest].join(", "))
        .filter(Boolean),
    ),
  );
}
