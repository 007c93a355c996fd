import {
  legalPlays,
  type Position,
  pipCounts,
  positionWarnings,
  renderText,
  toGnubgId,
  toXgid,
} from "@games/backgammon-render";
import { plural } from "@games/internal";
import { type Command, Option } from "commander";
import { type ColumnFlag, columnOption } from "../../io/columns";
import { warn } from "../../io/messages";
import { print, printJson } from "../../io/output";
import { addExamples } from "../../verb";
import { unlessEmpty } from "./analyze";
import { eachPosition, type Found } from "./each-position";
import { addJudgeOptions, type Judge, type JudgeFlags, loadJudge } from "./judge";
import {
  analyzedPosition,
  linesWithIds,
  onlyPosition,
  POSITION_HELP,
  type PositionFile,
  readPositionArgument,
} from "./position-input";

interface InfoFlags extends ColumnFlag, JudgeFlags {
  readonly play?: string;
  readonly json?: boolean;
}

function readFirstPosition({ bytes, list }: PositionFile): Position {
  const entries = list();
  const only = onlyPosition(bytes, entries);
  if (only) return only;
  const found = linesWithIds(entries);
  const { line, position, error } = found[0]!;
  if (error) throw error;
  warn(`the input has ${plural(found.length, "ID")}; this is the one on line ${line}`);
  return position;
}

function describePlays(plays: readonly string[] | null): string[] {
  if (!plays) return ["No dice, so no plays to list"];
  if (plays.length === 0) return ["No legal play"];
  return [`${plural(plays.length, "legal play")}:`, ...plays.map((play) => `  ${play}`)];
}

function factsOf(found: Found, flags: InfoFlags, judge: Judge) {
  const { position, notes, place } = found;
  const line = place?.line;
  for (const warning of positionWarnings(position)) warn({ message: warning.message, line });
  const analysisOf = () =>
    judge ? judge.analysisOf(found, flags.play ?? notes.play) : unlessEmpty(notes.analysis);
  return {
    line,
    xgid: toXgid(position),
    gnubgId: toGnubgId(position),
    pips: pipCounts(position),
    plays: position.dice && legalPlays(position).map(({ play }) => play),
    position,
    analysis: flags.scores ? undefined : analysisOf(),
    scores: flags.scores ? judge?.scoresOf(found) : undefined,
  };
}

function linesOf(facts: ReturnType<typeof factsOf>, judge: Judge): string[] {
  const { line, position, analysis, scores, pips } = facts;
  return [
    ...(line ? [`Line ${line}`] : []),
    renderText(position, { hide: ["pips"], analysis }),
    ...(judge && scores ? ["", judge.formatScores(scores)] : []),
    "",
    facts.xgid,
    `GNU ID: ${facts.gnubgId}`,
    `Pips: top ${pips.top}, bottom ${pips.bottom}`,
    ...describePlays(facts.plays),
  ];
}

async function info(given: string | undefined, flags: InfoFlags): Promise<void> {
  const input = await readPositionArgument(given, flags);
  const judge = await loadJudge(flags);
  // Only an analysis is worth giving for a whole list.
  const isFirstOnly = "bytes" in input && !judge && !analyzedPosition(input.bytes);
  const wanted = isFirstOnly ? readFirstPosition(input) : input;
  const all = eachPosition(wanted, false, (found) => factsOf(found, flags, judge));
  if (flags.json) return printJson(all[0] && !all[0].line ? all[0] : all);
  for (const [index, facts] of all.entries())
    print(...(index > 0 ? [""] : []), ...linesOf(facts, judge));
}

export function addInfo(game: Command): void {
  const command = game
    .command("info")
    .description("show a position's two IDs, its pip counts, its legal plays and its analysis")
    .argument("[position]", POSITION_HELP)
    .addOption(
      new Option("--play <steps>", 'judge a move, such as "24/18* 13/9"').implies({
        analyze: true,
      }),
    )
    .addOption(columnOption())
    .option("--json", "print one JSON value")
    .action(info);
  addExamples(
    addJudgeOptions(command, ["play"]),
    "games backgammon info 4HPwATDgc/ABMA:cIkFAAAAAAAE",
    "games backgammon info 4HPwATDgc/ABMA:cIkFAAAAAAAE --analyze --json",
  );
}
