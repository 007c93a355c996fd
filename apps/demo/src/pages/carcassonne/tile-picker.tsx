import { type Game, renderTile } from "@games/carcassonne";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/buttons";
import { Segments } from "../../ui/fields";
import { Picture } from "../../ui/picture";
import { attempt } from "../../work/attempt";

const CITY_SIDES = { 0: "0", 1: "1", 2: "2", 3: "3", 4: "4", any: "Any" };
// Fewer than this are quicker to look through than to narrow down.
const MANY_KINDS = 12;

/** The tiles that can come next at a real table, by their pictures. */
export function TilePicker({ game, onDraw }: { game: Game; onDraw(kind: string): void }) {
  const [sides, setSides] = useState("any");
  const kinds = useMemo(
    () =>
      game.tilesLeft
        .filter(({ id }) => attempt(() => game.clone().draw(id)).value)
        .map(({ id, tile }) => ({
          id,
          label: `Draw ${id}: ${tile}`,
          svg: renderTile(tile),
          citySides: tile.cities.flatMap((city) => city.sides).length,
        }))
        .sort((a, b) => a.citySides - b.citySides),
    [game],
  );
  const isMany = kinds.length > MANY_KINDS;
  const shown = kinds.filter(
    ({ citySides }) => !isMany || sides === "any" || citySides === Number(sides),
  );
  function draw(kind: string) {
    setSides("any");
    onDraw(kind);
  }
  return (
    <>
      {isMany && (
        <Segments
          label="Sides with a city"
          options={CITY_SIDES}
          value={sides}
          onChange={setSides}
        />
      )}
      <ul class="tiles-left picker" aria-label="Tiles to draw">
        {shown.map(({ id, label, svg }) => (
          <li key={id}>
            <Button label={label} onClick={() => draw(id)}>
              <Picture svg={svg} />
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
