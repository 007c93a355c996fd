import { extname } from "node:path";
import {
  type ChartOptions,
  describeAction,
  formatMatch,
  type Match,
  type RenderOptions,
  ratePlayers,
  renderErrorChart,
  renderPosition,
  summarizeMatch,
} from "@games/backgammon-render";
import { InputError } from "@games/internal";
import type { Command } from "commander";
import { note, reportFailure, startProgress, warn } from "../../io/messages";
import { isStandardOutput, print, printJson, writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { pictureOption, writePicture } from "../../picture/write-picture";
import { addExamples, decimal, integer } from "../../verb";
import {
  type AnalyzeFlags,
  addAnalyzeOptions,
  callsOnEngine,
  hasAnalysis,
  hasCompleteAnalysis,
} from "./analyze";
import {
  addDestinationOptions,
  checkRoom,
  chooseDestination,
  type Destination,
  type DestinationFlags,
} from "./destination";
import { type Diagram, padded, textOf } from "./diagram";
import { writeDiagrams } from "./diagrams";
import { addLookOptions, type LookFlags, lookOf, namesOf, oneBoardOption } from "./look";
import { type Choice, type ChoiceFlags, choose } from "./match-choice";
import { readWholeMatch } from "./match-input";
import {
  printErrors,
  printGame,
  printMatch,
  printRatings,
  printResignations,
} from "./match-report";

interface MatchFlags extends LookFlags, DestinationFlags, ChoiceFlags, AnalyzeFlags {
  readonly json?: boolean;
  readonly analysis: boolean;
  readonly after?: boolean;
  readonly oneBoard?: boolean;
  readonly chart?: string;
}

/** Where `-o` and `--format` send the match: to a file of a match, as diagrams, or nowhere. */
type Output = "mat" | "sgf" | Destination | undefined;

const ANALYZE_HINT = "for ratings and all the errors, add --analyze";

function diagramsOf(
  match: Match,
  choice: Choice,
  look: RenderOptions,
  flags: MatchFlags,
): Diagram[] {
  const results = summarizeMatch(match).games;
  // A few errors from each game would leave most of each page empty, so they run on.
  const runsOn = flags.minError !== undefined;
  return choice.actions.map(({ game, move, action }) => {
    const { number, players, actions } = match.games[game - 1]!;
    const { position, play, analysis, comment } = action;
    const names = namesOf(look, players);
    const caption = `${runsOn ? `Game ${number}, move ` : ""}${move}. ${describeAction(action, { names })}`;
    return {
      position,
      options: {
        ...look,
        names,
        play,
        caption,
        after: flags.after,
        ...(flags.analysis && { analysis, comment }),
      },
      render: flags.oneBoard ? renderPosition : undefined,
      name: `game-${padded(number, match.games.at(-1)!.number, 2)}-move-${padded(move, actions.length, 3)}`,
      section: runsOn
        ? `Errors of ${flags.minError} or more`
        : `Game ${number}: ${results[game - 1]}`,
    };
  });
}

function jsonOf(match: Match, { game, move, errors }: Choice): unknown {
  if (game) return move ? match.games[game - 1]!.actions[move - 1] : match.games[game - 1];
  const { score, winner } = summarizeMatch(match);
  return {
    ...match,
    score,
    winner,
    ...(hasAnalysis(match) && { ratings: ratePlayers(match), errors }),
  };
}

function printChoice(match: Match, choice: Choice, look: RenderOptions, flags: MatchFlags): void {
  if (choice.move) print(...diagramsOf(match, choice, look, flags).map(textOf));
  else if (choice.game)
    printGame(
      match,
      choice.game,
      choice.actions.map(({ move }) => move),
      choice.errors,
    );
  else {
    printMatch(match);
    if (hasAnalysis(match)) {
      printRatings(match);
      printErrors(match, choice.errors, flags.minError !== undefined);
      printResignations(match.games);
    }
    if (!flags.analyze && !hasCompleteAnalysis(match)) note(ANALYZE_HINT);
  }
}

/** The path is tried. */
function chooseOutput(flags: MatchFlags): Output {
  const { game, move, player, minError, format, out } = flags;
  if (out === undefined && format === undefined) return undefined;
  const kind = extname(out ?? "")
    .toLowerCase()
    .slice(1);
  if ((kind !== "mat" && kind !== "sgf") || format !== undefined) {
    return chooseDestination(flags, move === undefined);
  }
  if ([game, move, player, minError].some((flag) => flag !== undefined)) {
    throw new InputError(
      "bad-output",
      `a .${kind} file holds the whole match; leave out --game, --move, --player, --min-error and --format`,
    );
  }
  checkWritable(out!);
  return kind;
}

function checkMoves({ actions, move }: Choice, output: Output, { minError }: MatchFlags): void {
  const isDrawn = typeof output === "object";
  if (isDrawn) checkRoom(output, actions.length);
  if (actions.length > 0 || !(isDrawn || move)) return;
  const advice = minError === undefined ? "" : "; try a smaller --min-error";
  throw new InputError("no-moves", `there are no moves to draw${advice}`);
}

async function writeFiles(
  match: Match,
  choice: Choice,
  output: Output,
  look: RenderOptions,
  flags: MatchFlags,
): Promise<void> {
  const { names, theme, width } = look;
  const chart = (fit: ChartOptions) => renderErrorChart(match, { names, ...fit });
  if (flags.chart) await writePicture(chart({ theme, width }), flags.chart);
  checkMoves(choice, output, flags);
  if (!output) return;
  if (typeof output === "string")
    return writeOutput(flags.out, formatMatch(match, { format: output }));
  const { top, bottom } = ratePlayers(match);
  const hasChart = flags.analysis && !choice.game && top.decisions + bottom.decisions > 0;
  const { title } = summarizeMatch(match);
  const booklet = { ...flags, theme, title, banner: hasChart ? chart : undefined };
  await writeDiagrams(diagramsOf(match, choice, look, flags), output, booklet);
}

async function analyze(match: Match, { plies }: MatchFlags): Promise<Match> {
  const { analyzeMatch } = await import("@games/backgammon-render/engine");
  return analyzeMatch(match, { plies, onProgress: startProgress("analysing") });
}

async function run(files: readonly string[], flags: MatchFlags): Promise<void> {
  const read = await readWholeMatch(files);
  // All that can be refused is refused here, before any analysis.
  const look = await lookOf(flags);
  const output = chooseOutput(flags);
  const isPiped = typeof output === "object" && !output.isFolder && isStandardOutput(output.path);
  if (flags.json && isPiped) {
    throw new InputError("bad-output", "--json and diagrams cannot share standard output; give -o");
  }
  const chosen = choose(read, flags);
  const needsErrors = flags.minError !== undefined || flags.chart !== undefined;
  const isFresh =
    (needsErrors && !hasAnalysis(read)) || callsOnEngine(hasCompleteAnalysis(read), flags);
  // Which moves lost enough is not known before the analysis.
  if (!isFresh || flags.minError === undefined) checkMoves(chosen, output, flags);

  const match = isFresh ? await analyze(read, flags) : read;
  for (const warning of match.warnings) warn(warning);
  const choice = isFresh ? choose(match, flags) : chosen;
  await writeFiles(match, choice, output, look, flags).catch(reportFailure);
  if (flags.json) printJson(jsonOf(match, choice));
  // The result of a fresh analysis is printed whatever became of the files.
  else if (!output || (isFresh && !isPiped)) printChoice(match, choice, look, flags);
}

export function addMatch(game: Command): void {
  const chart = pictureOption("the errors along the match");
  const command = game
    .command("match")
    .description("sum up a match with its ratings and errors, or draw it as a booklet or a folder")
    .argument("[file...]", ".mat, .xg, or GNU Backgammon's SGF or text; - for standard input")
    .option("--game <number>", "only this game, from 1", integer({ min: 1 }))
    .option(
      "--move <number>",
      "only this move of it, from 1; cube actions count",
      integer({ min: 1 }),
    )
    .option("--player <name>", "only this player's moves: a name, top or bottom")
    .option("--min-error <equity>", "only the moves that lost this much", decimal({ min: 0 }))
    .option("--no-analysis", "draw the boards without analysis and comments")
    .option("--after", "draw the position after each play")
    .addOption(oneBoardOption())
    .option("--chart <file>", chart.description, chart.parseArg!)
    .option("--json", "print the match, game or move as one JSON value")
    .action(run);
  addAnalyzeOptions(command, "analyse a match that has no complete analysis");
  addExamples(
    addLookOptions(
      addDestinationOptions(command, "a .svg, .png, .pdf, .txt, .mat or .sgf file, or a folder"),
    ),
    "printf '3 point match\\nGame 1\\nAnn : 0   Bob : 0\\n1) 31: 8/5 6/5   62: 24/18 13/11\\n2) Doubles => 2   Drops\\nWins 1 point\\n' > short.mat",
    "games backgammon match short.mat",
    "games backgammon match short.mat --analyze -o short.sgf",
    "games backgammon match short.mat --player Ann --near mover -o booklet.pdf",
    "games backgammon match short.mat --game 1 --move 2 -o move.svg",
  );
}
