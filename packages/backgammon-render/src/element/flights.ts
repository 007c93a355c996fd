// A play as checkers that fly, one after another.
import { tag } from "@games/internal";
import { stepsToDraw } from "../position/plays";
import { drawBackground } from "../render/draw-board";
import type { Spot } from "../render/grid";
import { placeSpot } from "../render/layout";
import { stackOn } from "../render/pieces";
import { drawDiagram } from "../render/render-position";
import { createScene, type RenderOptions, type Scene } from "../render/scene";
import { paintOf } from "../render/style";
import { seatOf } from "../render/view";
import { BAR, OFF, opponentOf, opposite, tally } from "../rules/board";
import { positionAfter } from "../rules/turn";
import type { Player, Position } from "../types";

export interface Flight {
  /** What an `<svg>` holds: the board without the checker, and last the checker at the origin. */
  readonly markup: string;
  readonly from: Spot;
  readonly to: Spot;
}

/** The place of a stack's top checker or, with `above`, of one that is put on it. */
function spotOn(
  { position, tallies, layout, view }: Scene,
  player: Player,
  point: number,
  above = 0,
): Spot {
  const count = point === OFF ? tallies[player].off : (position.checkers[player][point] ?? 0);
  return placeSpot(layout, seatOf(view, player), point, count - 1 + above);
}

function drawLifted(scene: Scene, player: Player, point: number): string {
  const { position, tallies, layout, theme, view } = scene;
  const own = { ...position.checkers[player], [point]: position.checkers[player][point]! - 1 };
  const without = {
    ...scene,
    position: { ...position, checkers: { ...position.checkers, [player]: own } },
    // The checker in the air is not borne off, and keeps its pips.
    tallies: { ...tallies, [player]: { ...tallies[player], points: tally(own).points } },
  };
  const { fill, edge } = paintOf(theme, player === view.light);
  const { discs, rings } = stackOn(layout, true, point, 1);
  const { x, y } = placeSpot(layout, "near", point, 0);
  const paint = { fill, stroke: edge, "stroke-width": 1.5, transform: `translate(${-x} ${-y})` };
  const checker = tag("g", {}, tag("g", paint, discs, tag("g", { "stroke-opacity": 0.35 }, rings)));
  return (
    drawBackground(theme, layout.width, layout.height) + drawDiagram(without, {}).markup + checker
  );
}

/** A flight for each die that is played, and one to the bar for each checker that is hit. */
export function flightsOf(position: Position, play: string, look: RenderOptions): Flight[] {
  const steps = stepsToDraw(position, play);
  const [mover, opponent] = [position.turn, opponentOf(position.turn)];
  const sceneAfter = (count: number) => {
    const { checkers } = positionAfter(position, steps.slice(0, count));
    return createScene({ ...position, checkers }, look);
  };
  return steps.flatMap(({ from, to, hit }, index) => {
    const before = sceneAfter(index);
    const flight = {
      markup: drawLifted(before, mover, from),
      from: spotOn(before, mover, from),
      to: spotOn(before, mover, to, 1),
    };
    if (!hit) return [flight];
    const after = sceneAfter(index + 1);
    const toBar = {
      markup: drawLifted(after, opponent, BAR),
      from: spotOn(before, opponent, opposite(to)),
      to: spotOn(after, opponent, BAR),
    };
    return [flight, toBar];
  });
}
