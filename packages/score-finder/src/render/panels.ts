// What is drawn for each tally of a likely card, and for the whole round.
import { listWords, plural } from "@games/internal";
import { sentence } from "../count/why-no-card";
import type { Likely, RingRange } from "../likely/types";
import { type Part, partOf } from "../query/parts";
import type { Question } from "../query/question";
import { showScore } from "../query/tallies";
import { formatDistance } from "../targets/distance";
import type { Scorecard } from "../types";
import { lineHolding } from "./outline";
import { FACE_RADIUS, PASS_FACE_RADIUS, type Panel } from "./page";
import { chartRows } from "./ring-chart";

const SHARES = { "9 in 10": 0.9, half: 0.5 };

/** What the model says of some shots. */
interface Finding {
  readonly name: string;
  readonly part: Part;
  readonly score: number | undefined;
  readonly rings: readonly RingRange[];
  /** The top card, if it is worth showing. */
  readonly card: Scorecard | undefined;
  readonly sigma: number;
  readonly seed: number;
}

function formatCount(mean: number): string {
  return mean === 0 ? "0" : mean < 0.05 ? "<0.1" : mean.toFixed(1);
}

function titleOf({ name, part: { shots, distanceM, target, passes }, score }: Finding): string {
  const scored = score === undefined ? "" : `${showScore(score, target)} in `;
  const where = distanceM ? ` at ${formatDistance(distanceM)}` : "";
  const faces = listWords([...new Set(passes.map((pass) => pass.target.title))]);
  return `${name}: ${scored}${plural(shots, "shot")}${where}, ${faces}`;
}

/** The charts of the `peers` have one scale. */
function panelOf(finding: Finding, peers: readonly Finding[], isTrimmed: boolean): Panel {
  const { part, rings, card, sigma, seed } = finding;
  const { target } = part;
  const counts = rings.map(({ expected }) => expected);
  const lines = Object.entries(card ? {} : SHARES).flatMap(([label, share]) => {
    const outline = lineHolding(share, counts, target);
    return outline ? [{ ...outline, label }] : [];
  });
  const bars = rings.map(({ expected, low, high }, column) => ({
    count: expected,
    low,
    high,
    isEmpty: high === 0 && !card?.[column],
    figures: [
      formatCount(expected),
      low === high ? String(low) : `${low}–${high}`,
      ...(card ? [String(card[column])] : []),
    ],
  }));
  const largest = peers
    .flatMap((peer) => peer.rings)
    .reduce((most, { expected, high }) => Math.max(most, expected, high), 1);
  const hasHoles = card !== undefined;
  return {
    title: titleOf(finding),
    shooting: { target, card: card ?? counts.map(Math.round), sigma, seed, hasHoles, lines },
    radius: peers.length > 1 ? PASS_FACE_RADIUS : FACE_RADIUS,
    chart: {
      headings: ["Expected", "90% interval", ...(card ? ["Top card"] : [])],
      rows: chartRows(target, bars, isTrimmed),
      largest,
    },
  };
}

export function panelsOf(likely: Likely, { tallies, score }: Question, seed: number): Panel[] {
  const { hasLikelyCard, wholeRound } = likely;
  const findings = tallies.map((part, index): Finding => {
    const { firstColumn, target } = part;
    const { name, sigma } = likely.passes[index]!;
    const own = <Item>(list: readonly Item[]) =>
      list.slice(firstColumn, firstColumn + target.values.length + 1);
    return {
      name: name ? sentence(name).slice(0, -1) : `Pass ${index + 1}`,
      part,
      score: part.score,
      rings: own(likely.rings),
      card: hasLikelyCard ? own(likely.top[0]!.card) : undefined,
      sigma,
      seed: index === 0 ? seed : (seed % 2 ** 32) + index,
    };
  });
  const isTrimmed = tallies.length > 1 || tallies[0]!.target.scale > 1;
  const panels = findings.map((finding) => panelOf(finding, findings, isTrimmed));
  if (hasLikelyCard || wholeRound.length === 0) return panels;
  const part = partOf(tallies.flatMap(({ passes }) => passes))!;
  const whole = { ...findings[0]!, name: "The whole round", part, score, rings: wholeRound };
  return [panelOf(whole, [whole], true), ...panels];
}
