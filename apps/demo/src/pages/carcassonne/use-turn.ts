import { type Game, type Move, spotPoints } from "@games/carcassonne";
import { useMemo, useState } from "preact/hooks";

interface Cell {
  readonly x: number;
  readonly y: number;
}

interface Choice {
  readonly game: Game;
  readonly rotation: number;
  /** Once a cell is chosen. It is always legal. */
  readonly move?: Move;
}

const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y;

/** The move that a person is putting together. */
export function useTurn(game: Game) {
  const [choice, setChoice] = useState<Choice>();
  const { rotation = 0, move } = choice?.game === game ? choice : {};
  const moves = useMemo(() => game.legalMoves(), [game]);
  const placements = moves.filter(({ spot, recall }) => spot === undefined && !recall);
  const cells = placements.filter(
    (one, index) => placements.findIndex((other) => sameCell(one, other)) === index,
  );

  const choose = (next: Move) => setChoice({ game, rotation: next.rotation, move: next });

  /** Takes the first rotation from `from` that fits the cell. */
  function placeAt(cell: Cell, from = rotation) {
    const fitting = placements.filter((placement) => sameCell(placement, cell));
    choose(fitting.find((placement) => placement.rotation >= from) ?? fitting[0]!);
  }

  function stepCell(by: 1 | -1) {
    const index = move ? cells.findIndex((cell) => sameCell(cell, move)) + by : Math.min(by, 0);
    placeAt(cells.at(index % cells.length)!);
  }

  const onTile = move
    ? moves.filter((other) => sameCell(other, move) && other.rotation === rotation)
    : [];
  const points = move ? spotPoints(game.tileInHand!.tile, { x: move.x, y: move.y, rotation }) : [];
  const figureMoves = points.flatMap((point) =>
    onTile
      .filter(({ spot }) => spot === point.spot)
      .map((option) => ({ point, option, figure: option.figure ?? "meeple" })),
  );

  return {
    rotation,
    move,
    cells: cells.map(({ x, y }) => ({
      x,
      y,
      isChosen: move !== undefined && sameCell(move, { x, y }),
      fitsAsTurned: placements.some((one) => sameCell(one, { x, y }) && one.rotation === rotation),
    })),
    figureMoves,
    recall: onTile.find(({ recall }) => recall),
    choose,
    placeAt,
    stepCell,
    rotate: () =>
      move ? placeAt(move, rotation + 1) : setChoice({ game, rotation: (rotation + 1) % 4 }),
    removeFigure: () => move && placeAt(move),
  };
}

export type Turn = ReturnType<typeof useTurn>;
