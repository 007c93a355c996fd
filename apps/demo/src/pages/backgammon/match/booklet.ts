import {
  type Match,
  makeFigure,
  type RenderOptions,
  renderBooklet,
  renderErrorChart,
  summarizeMatch,
} from "@games/backgammon-render";
import type { Step } from "./steps";

/** The pages of some steps, in the order of play, under the chart of the errors if there is an analysis. */
export function bookletOf(
  match: Match,
  steps: readonly Step[],
  look: RenderOptions,
  hasChart: boolean,
) {
  const figures = steps
    .toSorted((a, b) => a.number - b.number)
    .map(({ position, action, names, caption, notes, gameNumber, move }) =>
      makeFigure(position, {
        ...look,
        ...notes,
        names,
        play: action?.play,
        caption: `Game ${gameNumber}, move ${move}. ${caption}`,
      }),
    );
  return renderBooklet(figures, {
    title: summarizeMatch(match).title,
    theme: look.theme,
    banner: hasChart ? (size) => renderErrorChart(match, size) : undefined,
  });
}
