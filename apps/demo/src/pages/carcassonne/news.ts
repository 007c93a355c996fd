import type { Coords, Game, Goods, ScoringEvent } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";

const GOODS: readonly Goods[] = ["wine", "grain", "cloth"];

/** Points or goods, and the tile on which to show them. */
export interface Gain {
  readonly player: number;
  /** Such as `+4` or `+1 wine`. */
  readonly text: string;
  readonly cell: Coords;
}

interface News {
  readonly text: string;
  readonly gains: readonly Gain[];
  /** The tiles of what has scored in play. */
  readonly cells: readonly Coords[];
}

/** Points are shown on the tile that brought them, or else in the middle of their feature. */
export function gainOf(
  { moves }: Game,
  { player, points, cells, move, final }: ScoringEvent,
): Gain[] {
  const made = moves[move - 1];
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const placed =
    !final && made && "x" in made && cells.find(([x, y]) => x === made.x && y === made.y);
  const [x, y] = placed || [mean(0), mean(1)];
  const distance = (cell: Coords) => Math.hypot(cell[0] - x, cell[1] - y);
  const [cell] = cells.toSorted((a, b) => distance(a) - distance(b));
  return cell && points > 0 ? [{ player, text: `+${points}`, cell }] : [];
}

/** Steps back through the last tiles until `isFirst` holds for the player of one, and lists their goods. */
function lookBack(game: Game, isFirst: (player: number) => boolean) {
  const earlier = game.clone();
  const goods: Gain[] = [];
  while (earlier.canUndo) {
    const after = earlier.supplies;
    const move = earlier.undo();
    if (!move) continue;
    const { player, supplies } = earlier;
    const won = GOODS.flatMap((kind): Gain[] => {
      const count = (after[player]![kind] ?? 0) - (supplies[player]![kind] ?? 0);
      return count > 0 ? [{ player, text: `+${count} ${kind}`, cell: [move.x, move.y] }] : [];
    });
    goods.unshift(...won);
    if (isFirst(player)) break;
  }
  return { since: earlier.moves.length, goods };
}

/** What was scored, won and discarded since the last tile of one of these players, or of anyone. */
export function newsOf(game: Game, people: readonly number[] = []): News {
  const { names } = game;
  const { since, goods } = lookBack(game, (by) => people.length === 0 || people.includes(by));
  const recent = game.events.filter(({ move, final }) => move > since || final);
  const inPlay = recent.filter(({ final }) => !final);
  const discards = game.moves.slice(since).filter((move) => "discard" in move).length;
  const sentences = [
    ...inPlay.map(({ player, points, reason }) => `${names[player]} +${points}: ${reason}.`),
    ...goods.map(({ player, text }) => `Goods for ${names[player]}: ${text}.`),
    ...game.resignations
      .filter(({ afterMove }) => afterMove > since || afterMove === game.moves.length)
      .map(({ player }) => `${names[player]} resigned.`),
    ...(discards > 0 ? [`${plural(discards, "tile")} fitted nowhere and left the game.`] : []),
  ];
  return {
    text: sentences.join(" "),
    gains: [...recent.flatMap((event) => gainOf(game, event)), ...goods],
    cells: inPlay.flatMap((event) => event.cells),
  };
}
