import type { GameRecord } from "../types";
import type { Position } from "./position";
import { rulesToRecord } from "./rules";
import { listResignations } from "./turn";

/** What a record says of the tiles that have not been played. */
function tilesToCome(position: Position): Pick<GameRecord, "deck" | "tileInHand"> {
  const { deck, drawn, isOver, tables } = position.engine;
  if (isOver) return {};
  if (position.draws === "shuffled" && !position.isView) {
    return { deck: Array.from(deck.subarray(drawn), (tile) => tables.kinds[tile]!.id) };
  }
  return position.isDrawKnown ? { tileInHand: position.kindInHand.id } : {};
}

export function recordOf(position: Position): GameRecord {
  const { setup, names, draws, turns, isFinished } = position;
  const rules = rulesToRecord(setup.rules, setup.sets);
  const resignations = listResignations(position);
  const tiles = setup.ownKinds.map(({ id, count, tile }) => ({
    id,
    count,
    description: `${tile}`,
  }));
  return {
    format: "carcassonne-record",
    version: 1,
    players: setup.players,
    sets: [...setup.sets],
    ...(rules && { rules }),
    ...(names && { names: [...names] }),
    ...(tiles.length > 0 && { tiles }),
    ...(draws === "manual" && { draws }),
    moves: turns.map(({ move }) => ({ ...move })),
    ...(resignations.length > 0 && { resignations }),
    ...tilesToCome(position),
    ...(isFinished && { finished: true }),
  };
}
