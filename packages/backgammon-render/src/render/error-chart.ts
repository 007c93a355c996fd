// A match from left to right, with a bar for each error: top's rise, and bottom's hang down.
import {
  checkOptions,
  checkWidth,
  fitText,
  InputError,
  plural,
  svgDocument,
  tag,
  textTag,
  textWidth,
} from "@games/internal";
import { BLUNDER, decisionsOf, ERROR } from "../analysis/decisions";
import { rate } from "../analysis/ratings";
import { checkNames, type Names, nameOf } from "../position/wording";
import { PLAYERS } from "../rules/board";
import type { Decision, Match, Player } from "../types";
import { drawBackground } from "./draw-board";
import { resolveTheme } from "./style";
import type { Theme, ThemeColors, ThemeName } from "./themes";

/** Options of `renderErrorChart`. */
export interface ChartOptions {
  /** Names in place of the match's own. */
  readonly names?: Names | undefined;
  /** As for `renderPosition`. */
  readonly theme?: ThemeName | ThemeColors | undefined;
  /** In pixels; the height follows. The default is 834. */
  readonly width?: number | undefined;
}

const SIZE = { width: 834, height: 400 };
const PLOT = { left: 58, right: 820, middle: 186, reach: 122, margin: 20 };
const NAME_SIZE = 17;
const SMALL_SIZE = 13;
const NAME_BASELINES = { top: 28, bottom: 356 };
const KEY_BASELINE = 386;
const DIAMOND = 5;
/** The scale fits the worst error within these, so that one disaster cannot flatten the rest. */
const SCALE = { least: 0.1, most: 0.4 };
const WORST_DESCRIBED = 3;
const MOST_FIGURES = 200;

interface Plot {
  readonly theme: Theme;
  readonly barWidth: number;
  /** The loss at the plot's edge. */
  readonly scale: number;
  /** The x where each game starts, and where the last ends. */
  readonly starts: readonly number[];
  /** The width of an action. */
  readonly pitch: number;
}

function plotOf({ games }: Match, errors: readonly Decision[], theme: Theme): Plot {
  const pitch =
    (PLOT.right - PLOT.left) / games.reduce((sum, { actions }) => sum + actions.length, 0);
  const starts = [PLOT.left];
  for (const { actions } of games) starts.push(starts.at(-1)! + pitch * actions.length);
  const worst = Math.ceil(10 * (errors[0]?.loss ?? 0)) / 10;
  const scale = Math.min(Math.max(worst, SCALE.least), SCALE.most);
  return { theme, barWidth: Math.min(Math.max(pitch, 2), 8), scale, starts, pitch };
}

function yOf({ scale }: Plot, player: Player, loss: number): number {
  return PLOT.middle + (player === "top" ? -1 : 1) * PLOT.reach * Math.min(loss / scale, 1);
}

function xOf({ starts, pitch }: Plot, { game, move }: Decision): number {
  return starts[game - 1]! + (move - 0.5) * pitch;
}

/** Every other game has a band. A game's number stands where there is room for it. */
function drawGames({ starts, theme }: Plot): string {
  const [y, height] = [PLOT.middle - PLOT.reach - PLOT.margin, 2 * (PLOT.reach + PLOT.margin)];
  const games = starts.slice(0, -1).map((x, index) => {
    const width = starts[index + 1]! - x;
    const number = [`Game ${index + 1}`, `${index + 1}`].find(
      (text) => textWidth(text, SMALL_SIZE) + 4 < width,
    );
    const band = tag("rect", {
      x,
      y,
      width,
      height,
      "fill-opacity": index % 2 === 0 ? 0.12 : 0.05,
    });
    return band + (number ? textTag(number, { x: x + 3, y: y + SMALL_SIZE }) : "");
  });
  return tag("g", { fill: theme.mutedText }, ...games);
}

function drawScale(plot: Plot): string {
  const { mutedText, text } = plot.theme;
  const rule = (y: number, paint: object) =>
    tag("line", { x1: PLOT.left, x2: PLOT.right, y1: y, y2: y, ...paint });
  const marks = PLAYERS.flatMap((player) =>
    [BLUNDER, plot.scale].map((loss) => {
      const y = yOf(plot, player, loss);
      const label = textTag(loss.toFixed(2), {
        x: PLOT.left - 8,
        y: y + 4,
        fill: mutedText,
        "text-anchor": "end",
      });
      return (
        label + (loss === BLUNDER ? rule(y, { stroke: mutedText, "stroke-dasharray": "3 4" }) : "")
      );
    }),
  );
  return marks.join("") + rule(PLOT.middle, { stroke: text });
}

function diamond(x: number, y: number, paint: object): string {
  const [left, top] = [x - DIAMOND, y].map((value) => Math.round(value * 10) / 10);
  return tag("path", {
    d: `M${left} ${top}l${DIAMOND} -${DIAMOND} ${DIAMOND} ${DIAMOND} -${DIAMOND} ${DIAMOND}Z`,
    ...paint,
  });
}

function drawBar(plot: Plot, error: Decision): string {
  const { theme, barWidth } = plot;
  const [x, tip] = [xOf(plot, error), yOf(plot, error.player, error.loss)];
  const fill =
    error.loss >= BLUNDER ? theme.arrow : error.loss >= ERROR ? theme.text : theme.mutedText;
  const bar = {
    x: x - barWidth / 2,
    y: Math.min(tip, PLOT.middle),
    width: barWidth,
    height: Math.abs(tip - PLOT.middle),
  };
  return (
    tag("rect", { ...bar, fill }) +
    (error.decision === "cube" && error.loss >= ERROR ? diamond(x, tip, { fill }) : "")
  );
}

/** Each blunder's loss beside its tip, the worst first, where it covers no bar or other figure. */
function drawFigures(plot: Plot, errors: readonly Decision[]): string {
  const width = textWidth("0.000", SMALL_SIZE);
  const blunders = errors.filter(({ loss }) => loss >= BLUNDER);
  const tips = blunders.map((error) => ({
    error,
    x: xOf(plot, error),
    y: yOf(plot, error.player, error.loss),
  }));
  const placed: { x: number; y: number }[] = [];
  return tips
    .map(({ error, x, y: tip }) => {
      const y = tip + (error.player === "top" ? -3 : 3);
      const isFree = (start: number) =>
        start > PLOT.left &&
        start + width < PLOT.right &&
        placed.every(
          (other) => Math.abs(other.x - start) > width + 4 || Math.abs(other.y - y) > SMALL_SIZE,
        ) &&
        tips.every(
          (bar) =>
            bar.error.player !== error.player ||
            Math.abs(bar.x - start - width / 2) > width / 2 + DIAMOND ||
            Math.abs(bar.y - PLOT.middle) < Math.abs(y - PLOT.middle) - SMALL_SIZE,
        );
      const start = [x + DIAMOND + 2, x - DIAMOND - 2 - width].find(isFree);
      if (start === undefined) return "";
      placed.push({ x: start, y });
      return textTag(error.loss.toFixed(3), { x: start, y: y + 4.5, fill: plot.theme.text });
    })
    .join("");
}

function ratingText(decisions: readonly Decision[], player: Player): string {
  const { performanceRating, errors, blunders, decisions: count } = rate(decisions, player);
  if (performanceRating === null) return "no decisions";
  return `PR ${performanceRating.toFixed(2)} in ${plural(count, "decision")}, ${plural(errors, "error")} (${plural(blunders, "blunder")})`;
}

function drawPlayer(theme: Theme, player: Player, name: string, rating: string): string {
  const y = NAME_BASELINES[player];
  const room = PLOT.right - PLOT.left - textWidth(rating, NAME_SIZE) - NAME_SIZE;
  return tag(
    "g",
    { "font-size": NAME_SIZE, fill: theme.text },
    textTag(fitText(name, 1.1 * NAME_SIZE, room), { x: PLOT.left, y, "font-weight": "bold" }),
    textTag(rating, { x: PLOT.right, y, "text-anchor": "end" }),
  );
}

function drawKey({ mutedText }: Theme): string {
  const words = "Bars show the equity lost. Those past the dashed line are blunders.";
  return tag(
    "g",
    { fill: mutedText },
    textTag(words, { x: PLOT.left, y: KEY_BASELINE }),
    diamond(PLOT.right - textWidth("Cube error", SMALL_SIZE) - 10, KEY_BASELINE - 4.5, {}),
    textTag("Cube error", { x: PLOT.right, y: KEY_BASELINE, "text-anchor": "end" }),
  );
}

/**
 * An analysed match's errors in the order of play, with each player's rating, as one SVG.
 *
 * @param match A result of `analyzeMatch`, or of `parseMatch` for a file with an analysis.
 * @param options The theme, the width, and names in place of the match's.
 */
export function renderErrorChart(match: Match, options: ChartOptions = {}): string {
  const {
    names = {},
    theme = "modern",
    width = SIZE.width,
  } = checkOptions(options, "options", ["names", "theme", "width"]);
  const given = checkNames(names);
  const decisions = decisionsOf(match);
  if (decisions.length === 0) {
    throw new InputError("no-analysis", "the match has no analysis, so no errors to draw", {
      field: "match",
    });
  }
  const errors = decisions.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
  const plot = plotOf(match, errors, resolveTheme(theme));
  const name = (player: Player) => given[player] || nameOf(player, match.players);
  const worst = errors
    .slice(0, WORST_DESCRIBED)
    .map(
      ({ player, loss, game, move }) =>
        ` ${name(player)} lost ${loss.toFixed(3)} at move ${move} of game ${game}.`,
    );
  return svgDocument(
    {
      width: checkWidth(width),
      height: Math.round((width * SIZE.height) / SIZE.width),
      viewBox: [0, 0, SIZE.width, SIZE.height],
      title: `Errors along the match: ${name("top")} v ${name("bottom")}`,
      description:
        PLAYERS.map((player) => `${name(player)}: ${ratingText(decisions, player)}.`).join(" ") +
        worst.join(""),
    },
    drawBackground(plot.theme, SIZE.width, SIZE.height),
    tag(
      "g",
      { "font-size": SMALL_SIZE },
      drawGames(plot),
      drawScale(plot),
      errors
        .toReversed()
        .map((error) => drawBar(plot, error))
        .join(""),
      drawFigures(plot, errors.slice(0, MOST_FIGURES)),
      drawKey(plot.theme),
    ),
    ...PLAYERS.map((player) =>
      drawPlayer(plot.theme, player, name(player), ratingText(decisions, player)),
    ),
  );
}
