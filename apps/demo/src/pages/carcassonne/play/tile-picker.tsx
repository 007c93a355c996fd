import { type Game, renderTile } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Picture } from "../../../ui/picture";
import { attempt } from "../../../work/attempt";

const CITY_SIDES = [0, 1, 2, 3, 4];

function kindsToDraw(game: Game) {
  return game.tilesLeft
    .filter(({ id }) => attempt(() => game.clone().draw(id)).value)
    .map(({ id, tile }) => ({
      id,
      label: `Draw ${id}: ${tile}`,
      svg: renderTile(tile),
      citySides: tile.cities.flatMap((city) => city.sides).length,
    }))
    .sort((a, b) => a.citySides - b.citySides);
}

/** The tiles that can come next at a real table, and a row that narrows them, while one is awaited. */
export function useTilePicker(game: Game, onDraw: (kind: string) => void) {
  const isWanted = !game.isOver && !game.tileInHand;
  const kinds = useMemo(() => (isWanted ? kindsToDraw(game) : []), [game]);
  const [narrowed, setNarrowed] = useState<{ game: Game; sides: number }>();
  if (!isWanted) return undefined;
  const sides = narrowed?.game === game ? narrowed.sides : undefined;
  const shown = kinds.filter(({ citySides }) => sides === undefined || citySides === sides);
  return {
    tiles: (
      <ul key={sides} class="tile-grid tile-picker" aria-label="Tiles to draw">
        {shown.map(({ id, label, svg }) => (
          <li key={id}>
            <Button once label={label} onClick={() => onDraw(id)}>
              <Picture svg={svg} />
            </Button>
          </li>
        ))}
      </ul>
    ),
    filter: (
      <>
        <span class="hint city-sides">City sides</span>
        {CITY_SIDES.map((count) => (
          <Button
            key={count}
            label={`${plural(count, "side")} with a city`}
            pressed={count === sides}
            disabled={!kinds.some(({ citySides }) => citySides === count)}
            onClick={() => setNarrowed(count === sides ? undefined : { game, sides: count })}
          >
            {count}
          </Button>
        ))}
      </>
    ),
  };
}
