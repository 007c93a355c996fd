import { type FigureName, type Game, type Move, spotPoints } from "@games/carcassonne";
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
const figureOf = ({ spot, figure = "meeple" }: Move) => (spot ? figure : undefined);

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
  const movesWith = (figure: FigureName) =>
    points.flatMap(({ spot }) =>
      onTile.filter((other) => other.spot === spot && figureOf(other) === figure),
    );
  const figure = move && figureOf(move);

  /** Takes a figure to its next spot, and off the tile after the last. It takes another's place if it can. */
  function stepFigure(next: FigureName) {
    const options = movesWith(next);
    const at = options.findIndex(({ spot }) => spot === move!.spot);
    const option = options[next === figure ? at + 1 : Math.max(at, 0)];
    if (option) choose(option);
    else placeAt(move!);
  }

  return {
    rotation,
    move,
    figure,
    cells: cells.map(({ x, y }) => ({
      x,
      y,
      isChosen: move !== undefined && sameCell(move, { x, y }),
      fitsAsTurned: placements.some((one) => sameCell(one, { x, y }) && one.rotation === rotation),
    })),
    /** Each spot that is free, with the move that puts the chosen figure there, or else a meeple. */
    spots: points.flatMap((point) => {
      const here = onTile.filter(({ spot }) => spot === point.spot);
      const withFigure = (name = "meeple") => here.find((other) => figureOf(other) === name);
      const option = withFigure(figure) ?? withFigure() ?? here[0];
      return option ? [{ point, option }] : [];
    }),
    recall: onTile.find(({ recall }) => recall),
    canTurn: move !== undefined && placements.filter((one) => sameCell(one, move)).length > 1,
    canPlace: (name: FigureName) => movesWith(name).length > 0,
    choose,
    placeAt,
    stepCell,
    stepFigure,
    rotate: () =>
      move ? placeAt(move, rotation + 1) : setChoice({ game, rotation: (rotation + 1) % 4 }),
    removeFigure: () => move && placeAt(move),
    takeBack: () => setChoice({ game, rotation }),
  };
}

export type Turn = ReturnType<typeof useTurn>;
