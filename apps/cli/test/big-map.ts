import { CarcassonneMap, tileSet } from "@games/carcassonne";
import { Random } from "@games/internal";

/** A square map of the base game's tiles, chosen at random, and the same as a placements file. */
export function bigMap(side: number) {
  const random = new Random(1);
  const choices = tileSet("base").flatMap(({ id, tile }) => {
    const turned = [tile];
    while (turned.length < 4) turned.push(turned.at(-1)!.rotate());
    return turned.map((lying, rotation) => ({ id, lying, rotation }));
  });
  const map = new CarcassonneMap();
  const rows = ["tile,x,y,rotation"];
  for (let cell = 1; cell < side * side; ) {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    const { id, lying, rotation } = choices[random.below(choices.length)]!;
    if (!map.add(x, y, lying)) continue;
    rows.push(`${id},${x},${y},${rotation}`);
    cell++;
  }
  return { map, csv: rows.join("\n") };
}
