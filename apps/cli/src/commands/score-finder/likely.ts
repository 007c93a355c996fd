import {
  describeQuery,
  formatChance,
  type Likely,
  likelyScorecards,
  renderLikely,
} from "@games/score-finder";
import type { Command } from "commander";
import { note, startProgress } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { formatTable } from "../../io/table";
import { pictureOption, widthOption, writePicture } from "../../picture/write-picture";
import { addExamples, integer } from "../../verb";
import { addQuery, noAnswer, readQuery } from "./query";

interface LikelyOptions {
  readonly top?: number;
  readonly json?: boolean;
  readonly out?: string;
  readonly width?: number;
  readonly seed?: number;
}

function printLikely({ query, sigma, unit, rings, top, notes }: Likely): void {
  const estimates = rings.map(({ ring, expected, low, high }) => [
    ring,
    expected.toFixed(2),
    low,
    high,
  ]);
  const cards = top.map(({ card, probability }) => [formatChance(probability), ...card]);
  print(
    describeQuery(query),
    `Fitted spread: σ = ${Number(sigma!.toPrecision(5))} ${unit}`,
    "",
    formatTable([["ring", "expected", "90% from", "to"], ...estimates]),
    "",
    formatTable([["chance", ...rings.map(({ ring }) => ring)], ...cards]),
    "",
    ...notes,
  );
}

async function likely(verb: Command): Promise<void> {
  const { top, json, out, width, seed } = verb.opts<LikelyOptions>();
  if (out === undefined && (width ?? seed) !== undefined) {
    verb.error("error: --width and --seed need a picture; add -o FILE");
  }
  const query = await readQuery(verb);
  const result = likelyScorecards(query, { top, onProgress: startProgress("weighing") });
  const hasAnswer = result.top.length > 0;
  if (!hasAnswer) note(noAnswer(query) + (out === undefined ? "" : " There is nothing to draw."));
  else if (out !== undefined) await writePicture(renderLikely(result, { width, seed }), out);
  if (json) printJson(result);
  else if (hasAnswer) printLikely(result);
}

export function addLikely(game: Command): void {
  const verb = game
    .command("likely")
    .description("what probably happened, by a model of the group");
  addQuery(verb)
    .option("--top <n>", "how many cards to show (default: 10)", integer({ min: 1, max: 10_000 }))
    .option("--json", "print { sigma, unit, rings, top, notes, query }")
    .addOption(pictureOption("the face and the rings' chart"))
    .addOption(widthOption(900))
    .option("--seed <n>", "draw another illustrative group (default: 0)", integer())
    .action(() => likely(verb));
  addExamples(
    verb,
    "games score-finder likely 1418 48 150",
    "games score-finder likely 650 10 t --round wa720-70 --top 3 -o likely.svg",
  );
}
