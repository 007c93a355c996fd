// What a program is told, and what it may answer: packages/carcassonne/docs/programs.md.
// Programs rely on all of this for good. Nothing here may depend on the seed or the undrawn tiles' order.
import type { Game, Move, TileMove } from "@games/carcassonne";
import { InputError, show } from "@games/internal";

const PROTOCOL = 1;

/** For a game before its first move. */
export function startMessage(game: Game, player: number): object {
  const { players, names, sets, rules } = game;
  const drawn = [
    game.tileInHand?.id,
    ...game.moves.map((move) => "discard" in move && move.discard),
  ];
  const tiles = game.tilesLeft.map(({ id, count, tile }) => ({
    id,
    count: count + drawn.filter((other) => other === id).length,
    description: `${tile}`,
  }));
  const first = `${game.toMap().get(0, 0)}`;
  const startTile = tiles.find(({ description }) => description === first)!.id;
  return {
    type: "start",
    protocol: PROTOCOL,
    player,
    players,
    names,
    sets,
    rules,
    startTile,
    tiles,
  };
}

/** For the entries of `game.moves` from `from` on, of which at most one is a placement, by `player`. */
export function moveMessages({ moves, scores }: Game, from: number, player: number): object[] {
  return moves
    .slice(from)
    .map((move) =>
      "discard" in move
        ? { type: "discard", tile: move.discard }
        : { type: "move", player, move, scores },
    );
}

export function turnMessage(view: Game, legalMoves: readonly TileMove[]): object {
  return { type: "turn", tile: view.tileInHand!.id, legalMoves };
}

export function endMessage({ scores, winners }: Game): object {
  return { type: "end", scores, winners };
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    const reason = `it printed ${show(line)}, which is not JSON; expected a move or its index, and anything else on standard error`;
    throw new InputError("bad-answer", reason);
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  value?.constructor === Object;

/** The move that a line names. Whether one that is written out is legal is for the game to say. */
export function readAnswer(line: string, legalMoves: readonly TileMove[]): Move {
  const json = parse(line);
  const answer = isObject(json) && "move" in json ? json.move : json;
  if (isObject(answer)) {
    // Many languages write a missing field as null.
    const given = Object.entries(answer).filter(([, value]) => value !== null);
    return Object.fromEntries(given) as unknown as Move;
  }
  const listed = typeof answer === "number" && legalMoves[answer];
  if (listed) return listed;
  const reason = `it answered ${show(answer)}; expected one of legalMoves, or its index from 0 to ${legalMoves.length - 1}`;
  throw new InputError("bad-answer", reason);
}
