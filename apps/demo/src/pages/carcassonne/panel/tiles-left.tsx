import { cellBox, formatCell, type Game, renderTile, type TileKind } from "@games/carcassonne";
import { percentChance, plural } from "@games/internal/numbers";
import { useMemo, useState } from "preact/hooks";
import { Checkbox, Select } from "../../../ui/fields";
import { Fold } from "../../../ui/layout";
import { Picture } from "../../../ui/picture";
import { placed } from "../board/board";
import { tilesLeftName } from "../wording";

/** The empty cells beside the tiles, the hardest to fill first, and the one that is asked about. */
export function useGaps(game: Game) {
  const [isOnBoard, setOnBoard] = useState(false);
  const [name, choose] = useState("");
  const all = useMemo(
    () => game.gaps.map((gap) => ({ ...gap, name: formatCell(gap.x, gap.y) })),
    [game],
  );
  const chosen = all.find((gap) => gap.name === name);
  const highlights = { fitCounts: isOnBoard, deadCells: isOnBoard, coordinates: isOnBoard };
  return { all, chosen, choose, isOnBoard, setOnBoard, highlights };
}

type Gaps = ReturnType<typeof useGaps>;

export function gapInWords(
  { names }: Game,
  { name, count, chances, fitsTileInHand }: Gaps["all"][number],
): string {
  const inHand = fitsTileInHand ? " The tile in hand fits." : "";
  if (count === 0) return `No tile to come fits ${name}.${inHand}`;
  const each = chances.map((chance, player) => `${names[player]} ${percentChance(chance)}`);
  return `${plural(count, "tile")} to come ${count === 1 ? "fits" : "fit"} ${name}. The chance to draw one: ${each.join(", ")}.${inHand}`;
}

/** The gaps to tap on the board. The list of gaps offers the same by keyboard. */
export function GapMarks({ gaps }: { gaps: Gaps }) {
  return gaps.all.map(({ x, y, name }) => (
    <button
      key={name}
      type="button"
      tabIndex={-1}
      class="cell gap fits"
      aria-label={`What fits ${name}`}
      aria-pressed={name === gaps.chosen?.name}
      style={placed(cellBox(x, y))}
      onClick={() => gaps.choose(name)}
    />
  ));
}

function Kinds({ kinds }: { kinds: readonly TileKind[] }) {
  const drawn = useMemo(
    () =>
      kinds
        .filter(({ count }) => count > 0)
        .map(({ id, count, tile }) => ({ id, count, svg: renderTile(tile) })),
    [kinds],
  );
  return (
    <ul class="tile-grid" aria-label="Tiles to come">
      {drawn.map(({ id, count, svg }) => (
        <li key={id}>
          <Picture svg={svg} />× {count}
        </li>
      ))}
    </ul>
  );
}

export function TilesLeft({ game, gaps }: { game: Game; gaps: Gaps }) {
  const all = useMemo(() => game.tilesLeft, [game]);
  const options = gaps.all.map(({ name, count }) => [name, `${name}: ${plural(count, "tile")}`]);
  return (
    <Fold title={tilesLeftName(game)}>
      <Checkbox
        label="Count them in each gap, and tap a gap to see which"
        checked={gaps.isOnBoard}
        onChange={gaps.setOnBoard}
      />
      <Select
        label="Those that fit"
        options={{ "": "Anywhere", ...Object.fromEntries(options) }}
        value={gaps.chosen?.name ?? ""}
        onChange={(name) => {
          gaps.choose(name);
          if (name) gaps.setOnBoard(true);
        }}
      />
      {gaps.chosen && <p class="hint">{gapInWords(game, gaps.chosen)}</p>}
      <Kinds kinds={gaps.chosen?.kinds ?? all} />
    </Fold>
  );
}
