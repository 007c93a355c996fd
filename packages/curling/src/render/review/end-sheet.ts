import {
  checkOneOf,
  checkOptions,
  fitText,
  palette,
  percent,
  percentChance,
  signedInPrint,
  tag,
  textTag,
  textWidth,
} from "@games/internal";
import { netPoints, playedEnds, totalsOf } from "../../line-score/line-score";
import { scoreGame } from "../../line-score/score-game";
import { simulate } from "../../physics/simulate";
import type { GameReview, ReviewedShot, TurningPoint } from "../../review/types";
import { describeTurningPoints, type TurningPointWords } from "../../review/words";
import { throwsPerEnd } from "../../rules/format-rules";
import { countStones } from "../../rules/measure";
import { HOG_LINE } from "../../sheet";
import type { ByTeam, Stones, Team } from "../../types";
import { drawBroom } from "../broom";
import { drawPaths } from "../paths";
import { makeScene } from "../scene";
import { drawStones } from "../stones";
import { checkCaption, onPaper, type PictureOptions, styleOf } from "../style";
import { drawBadge } from "./badge";
import { defineDiagrams, diagramHeight, drawDiagram, drawThrow, project } from "./diagram";
import { drawParagraphs, PAGE, TEXT } from "./text";

const COLUMNS = { team: 6, doubles: 5 };
const CELL = { top: 100, gap: 12, above: 26, below: 66 };
const CALL_LINE = 16;
const ADVICE = { columns: 2, iceWidth: 280, above: 34 };
// In metres: the least depth of a diagram, and the ice in front of its farthest guard.
const FRONT = { least: -3.6, room: 0.35 };
// A change of this much in the chance of winning fills half the width of a diagram.
const FULL_BAR = 0.25;

interface Sheet {
  readonly names: ByTeam<string>;
  readonly front: number;
  /** The room under each diagram for who threw it and what was called. */
  readonly callHeight: number;
  /** The stones before a shot, if the log has them. */
  before(shot: ReviewedShot): Stones | undefined;
}

function drawGainBar(gain: number, x: number, y: number, width: number): string {
  const length = (Math.min(1, Math.abs(gain) / FULL_BAR) * width) / 2;
  const bar = { x: x + width / 2 - (gain < 0 ? length : 0), y, width: length, height: 6 };
  return [
    tag("rect", { x, y, width, height: 6, fill: palette.panel }),
    tag("rect", { ...bar, fill: gain < 0 ? palette.orange : palette.green }),
    tag("rect", { x: x + width / 2 - 0.5, y: y - 1, width: 1, height: 8, fill: palette.ink }),
  ].join("");
}

/** A line for the player, and one for the call with its turn and grade, of those that the log has. */
function callLines({ player, task, turn, grade }: ReviewedShot): [left: string, right: string][] {
  const graded = [turn, grade === null ? "" : `${Math.round(grade)}%`].filter(Boolean).join(" ");
  const lines: [string, string][] = [
    [player ?? "", ""],
    [task ?? "", graded],
  ];
  return lines.filter((line) => line.some(Boolean));
}

function drawCall(shot: ReviewedShot, x: number, top: number, width: number): string {
  const lines = callLines(shot).map(([left, right], at) => {
    const y = top + at * CALL_LINE;
    const style =
      left === shot.player ? { ...TEXT.note, fill: palette.ink, "font-weight": "bold" } : TEXT.note;
    const room = width - textWidth(right, 12) - 4;
    return (
      textTag(fitText(left, 12, room), { x, y, ...style }) +
      (right && textTag(right, { x: x + width, y, "text-anchor": "end", ...TEXT.note }))
    );
  });
  return lines.join("");
}

function drawShot(shot: ReviewedShot, x: number, y: number, width: number, sheet: Sheet): string {
  const { number, team, name, gain, after, isDoubtful } = shot;
  const { front, names } = sheet;
  const { fill, detail } = styleOf(team);
  const bottom = y + CELL.above + diagramHeight(front, width) + sheet.callHeight;
  const right = { x: x + width, "text-anchor": "end" };
  return [
    tag("rect", { x, y: y + 2, width: 26, height: 20, rx: 3, fill }),
    textTag(String(number), {
      x: x + 13,
      y: y + 17,
      ...TEXT.heading,
      fill: detail,
      "text-anchor": "middle",
    }),
    textTag(fitText(name, 13, width - 32), { x: x + 32, y: y + 17, ...TEXT.body }),
    drawDiagram({ x, y: y + CELL.above, width, front }, drawThrow(sheet.before(shot), shot.stones)),
    drawCall(shot, x, bottom - sheet.callHeight + 15, width),
    isDoubtful ? "" : drawGainBar(gain.winProbability, x, bottom + 5, width),
    textTag(`${fitText(names[team], 13, width - 100)} ${percentChance(after.winProbability)}`, {
      x,
      y: bottom + 28,
      ...TEXT.body,
    }),
    textTag(isDoubtful ? "?" : signedInPrint(100 * gain.winProbability, 1), {
      ...right,
      y: bottom + 28,
      ...TEXT.heading,
    }),
    textTag(`${signedInPrint(after.expectedPoints, 2)} points`, {
      x,
      y: bottom + 45,
      ...TEXT.note,
    }),
    textTag(isDoubtful ? "log at fault" : signedInPrint(gain.expectedPoints, 2), {
      ...right,
      y: bottom + 45,
      ...TEXT.note,
    }),
  ].join("");
}

function drawAdvice(
  point: TurningPoint & TurningPointWords,
  x: number,
  y: number,
  width: number,
  sheet: Sheet,
): string {
  const { stones, paths } = simulate(sheet.before(point) ?? [], point.better.shot, { paths: true });
  const scene = makeScene(stones, { paths, labels: true, counting: false }, PAGE.width);
  const content =
    drawPaths(scene, project, 2.6) +
    drawStones(scene, project) +
    drawBroom(point.betterCall.broom, project, 2.6);
  const text = drawParagraphs(
    [
      [point.account, TEXT.body],
      [point.advice, TEXT.body],
      [point.betterCall.text, { ...TEXT.body, fill: palette.green }],
    ],
    x + ADVICE.iceWidth + 14,
    y + ADVICE.above + 14,
    width - ADVICE.iceWidth - 24,
    8,
  );
  return [
    textTag(fitText(point.heading, 15, width - 30), { x: x + 28, y: y + 20, ...TEXT.heading }),
    drawDiagram({ x, y: y + ADVICE.above, width: ADVICE.iceWidth, front: sheet.front }, content),
    text.svg,
  ].join("");
}

function describeEnd(
  { lineScore }: GameReview,
  number: number,
  hammer: Team,
  names: ByTeam<string>,
): string {
  const played = playedEnds(lineScore);
  const { red, yellow } = totalsOf(played.slice(0, number - 1));
  const standing = red === yellow ? "tied" : `${names[red > yellow ? "red" : "yellow"]} leads`;
  const score = `${Math.max(red, yellow)}–${Math.min(red, yellow)}`;
  const start = `End ${number}: ${standing} ${score}, and ${names[hammer]} has the hammer.`;
  const end = played[number - 1];
  if (!end) return `${start} It was not played out.`;
  const points = netPoints(end, hammer);
  if (points === 0) return `${start} It is blanked.`;
  return `${start} ${names[end[0] > 0 ? "red" : "yellow"]} ${points > 0 ? "scores" : "steals"} ${Math.abs(points)}.`;
}

/** Says so if the end's last position does not give its points. */
function doubtOf({ lineScore }: GameReview, last: ReviewedShot | undefined): string {
  if (last?.number !== throwsPerEnd(lineScore.format)) return "";
  const [points, count] = [playedEnds(lineScore)[last.end - 1], countStones(last.stones)];
  if (!points || String(points) === String(count)) return "";
  return `The last diagram counts ${count.join("–")}, and the score of ${points.join("–")} stands. `;
}

function frontFor(positions: readonly Stones[]): number {
  const least = Math.min(...positions.flat().map((stone) => (stone?.y ?? 0) - FRONT.room));
  return Math.max(HOG_LINE - 1, Math.min(FRONT.least, least));
}

/**
 * One end of a review as SVG, shot by shot as in a results book, with the better call for each of
 * its turning points. `end` is its number, from 1. Its `width` is 1200 by default.
 *
 * @param review What `reviewGame` returned.
 * @param end The end's number, from 1.
 * @param options The picture's `width` in pixels, and a `caption` to replace its own.
 */
export function renderReviewedEnd(
  review: GameReview,
  end: number,
  options: PictureOptions = {},
): string {
  checkOneOf(
    end,
    "end",
    review.ends.map(({ number }) => number),
  );
  const { hammer, placed } = review.ends.find(({ number }) => number === end)!;
  const { names } = scoreGame(review.lineScore);
  const summary = describeEnd(review, end, hammer, names);
  const { width = PAGE.width, caption = summary } = checkOptions(options, "options", [
    "width",
    "caption",
  ]);
  const shots = review.shots.filter((shot) => shot.end === end);
  const points = describeTurningPoints(review)
    .map((words, at) => ({ ...review.turningPoints[at]!, ...words }))
    .filter((point) => point.end === end);
  const sheet: Sheet = {
    names,
    front: frontFor([placed, ...shots.map(({ stones }) => stones)]),
    callHeight: CALL_LINE * Math.max(0, ...shots.map((shot) => callLines(shot).length)),
    before: ({ number }) =>
      number === 1 ? placed : shots.find((shot) => shot.number === number - 1)?.stones,
  };

  const { margin } = PAGE;
  const room = PAGE.width - 2 * margin;
  const columns = COLUMNS[review.lineScore.format];
  const cellWidth = (room - (columns - 1) * CELL.gap) / columns;
  const cellHeight =
    CELL.above + diagramHeight(sheet.front, cellWidth) + sheet.callHeight + CELL.below;
  const cells = shots.map((shot, at) => {
    const [x, y] = [
      margin + (at % columns) * (cellWidth + CELL.gap),
      CELL.top + Math.floor(at / columns) * cellHeight,
    ];
    const point = points.find(({ number }) => number === shot.number);
    return (
      drawShot(shot, x, y, cellWidth, sheet) +
      (point ? drawBadge(point.letter, x + 15, y + CELL.above + 15) : "")
    );
  });
  const adviceTop = CELL.top + Math.ceil(shots.length / columns) * cellHeight;
  const front = Math.min(sheet.front, frontFor(points.map(({ better }) => better.stones)));
  const adviceHeight = ADVICE.above + diagramHeight(front, ADVICE.iceWidth) + margin;
  const advice = points.map((point, at) => {
    const [x, y] = [
      margin + ((at % ADVICE.columns) * room) / ADVICE.columns,
      adviceTop + Math.floor(at / ADVICE.columns) * adviceHeight,
    ];
    return (
      drawBadge(point.letter, x + 10, y + 15) +
      drawAdvice(point, x, y, room / ADVICE.columns, { ...sheet, front })
    );
  });
  const height = adviceTop + Math.ceil(points.length / ADVICE.columns) * adviceHeight;
  const start = shots[0]
    ? `${names[shots[0].team]} starts at ${percent(shots[0].before.winProbability, { isEstimate: true })}. `
    : "";
  const key = `${start}${doubtOf(review, shots.at(-1))}The thrown stone is ringed${placed.length > 0 ? "; stones 1 and 2 were placed" : ""}.`;
  const legend = `Above a shot is what it did. Under it: ${sheet.callHeight ? "the call, and then " : ""}its team's chance of winning and expected points after it, and what it changed.`;
  const account = shots.map(
    ({ number, team, player, name, after }) =>
      `${number}, ${player ?? team}, ${name}, ${percentChance(after.winProbability)}`,
  );
  return onPaper(
    {
      width,
      across: PAGE.width,
      down: height,
      title: `End ${end}, shot by shot`,
      description: `${summary} Each shot, with its team's chance of winning after it: ${account.join("; ")}.`,
    },
    ...[...new Set([sheet.front, front])].map(defineDiagrams),
    textTag(fitText(checkCaption(caption), 24, room), { x: margin, y: 44, ...TEXT.title }),
    textTag(fitText(key, 12, room), { x: margin, y: 68, ...TEXT.note }),
    textTag(legend, { x: margin, y: 84, ...TEXT.note }),
    ...cells,
    ...advice,
  );
}
