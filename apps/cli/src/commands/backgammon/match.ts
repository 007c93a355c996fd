import { existsSync } from "node:fs";
import { extname } from "node:path";
import {
  describeAction,
  findPlayer,
  formatMatch,
  type Match,
  parseMatch,
  type RenderOptions,
  ratePlayers,
  renderErrorChart,
  summarizeMatch,
} from "@games/backgammon-render";
import { InputError, readText } from "@games/internal";
import type { Command } from "commander";
import { readInput } from "../../io/input";
import { note, warn } from "../../io/messages";
import { print, printJson, writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { pictureOption, writePicture } from "../../picture/write-picture";
import { addExamples, decimal, integer } from "../../verb";
import { addDestinationOptions, chooseDestination, type DestinationFlags } from "./destination";
import { type Diagram, padded, textOf } from "./diagram";
import { writeDiagrams } from "./diagrams";
import { ANALYZE_HELP, analyze, isAnalyzed } from "./gnubg";
import { addLookOptions, type LookFlags, lookOf } from "./look";
import { type Choice, type ChoiceFlags, checkPlace, choose, noAnalysis } from "./match-choice";
import { printErrors, printGame, printMatch, printRatings } from "./match-report";

interface MatchFlags extends LookFlags, DestinationFlags, ChoiceFlags {
  readonly json?: boolean;
  readonly analyze?: boolean;
  readonly analysis: boolean;
  readonly after?: boolean;
  readonly chart?: string;
}

/** GNU Backgammon exports a match as text in a file for each game: match.txt, match_002.txt. */
async function readMatch(files: readonly string[]): Promise<Match> {
  const [first] = files;
  if (files.length > 1) {
    const texts: string[] = [];
    for (const file of files) texts.push(readText(await readInput(file)));
    if (texts.every((text) => /^\s*The score \(after/.test(text)))
      return parseMatch(texts.join("\n"));
    throw new InputError(
      "several-matches",
      "give one match; only the games of GNU Backgammon's text export can be joined",
    );
  }
  const second = first?.replace(/\.txt$/, "_002.txt");
  if (second && second !== first && existsSync(second)) {
    note(`${second} seems to go on with this match; name all its files to read it whole`);
  }
  return parseMatch(await readInput(first));
}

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
    const { players, actions } = match.games[game - 1]!;
    const { position, play, analysis, comment } = action;
    const names = {
      top: look.names?.top ?? players.top,
      bottom: look.names?.bottom ?? players.bottom,
    };
    const caption = `${runsOn ? `Game ${game}, move ` : ""}${move}. ${describeAction(action, { names })}`;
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
      name: `game-${padded(game, match.games.length, 2)}-move-${padded(move, actions.length, 3)}`,
      section: runsOn
        ? `Errors of ${flags.minError} or more`
        : `Game ${game}: ${results[game - 1]}`,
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
    ...(isAnalyzed(match) && { ratings: ratePlayers(match), errors }),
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
    if (!isAnalyzed(match)) return;
    printRatings(match);
    printErrors(match, choice.errors, flags.minError !== undefined);
  }
}

function checkWholeMatch({ game, move, player, minError, format, out }: MatchFlags): void {
  if ([game, move, player, minError, format].some((flag) => flag !== undefined)) {
    throw new InputError(
      "bad-output",
      "a .mat file holds the whole match; leave out --game, --move, --player, --min-error and --format",
    );
  }
  checkWritable(out!);
}

async function run(files: readonly string[], flags: MatchFlags): Promise<void> {
  const writes = flags.out !== undefined || flags.format !== undefined;
  if (flags.json && writes && (flags.out ?? "-") === "-") {
    throw new InputError("bad-output", "--json and diagrams cannot share standard output; give -o");
  }
  const read = await readMatch(files);
  // All that can be refused is, before an analysis that takes minutes.
  checkPlace(read, flags);
  if (flags.player !== undefined) findPlayer(read, flags.player);
  const look = await lookOf(flags);
  const isMat = extname(flags.out ?? "").toLowerCase() === ".mat" && flags.format === undefined;
  if (isMat) checkWholeMatch(flags);
  const destination = writes && !isMat && chooseDestination(flags, flags.move === undefined);
  for (const warning of read.warnings) warn(warning);
  const match = flags.analyze ? await analyze(read) : read;
  const choice = choose(match, flags);
  const chart = (theme: RenderOptions["theme"], width?: number) =>
    renderErrorChart(match, { names: look.names, theme, width });
  if (flags.chart && !isAnalyzed(match)) throw noAnalysis("--chart");
  if ((destination || choice.move) && choice.actions.length === 0) {
    throw new InputError(
      "no-moves",
      `there are no moves to draw${flags.minError === undefined ? "" : "; try a smaller --min-error"}`,
    );
  }
  if (flags.chart) await writePicture(chart(look.theme, look.width), flags.chart);
  if (isMat) await writeOutput(flags.out, formatMatch(match));
  if (destination) {
    const { top, bottom } = ratePlayers(match);
    const hasChart = flags.analysis && !choice.game && top.decisions + bottom.decisions > 0;
    const booklet = {
      ...flags,
      title: summarizeMatch(match).title,
      banner: hasChart ? chart : undefined,
    };
    await writeDiagrams(diagramsOf(match, choice, look, flags), destination, booklet);
  }
  if (flags.json) printJson(jsonOf(match, choice));
  else if (!writes) printChoice(match, choice, look, flags);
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
    .option("--analyze", ANALYZE_HELP)
    .option("--no-analysis", "draw the boards without analysis and comments")
    .option("--after", "draw the position after each play")
    .option("--chart <file>", chart.description, chart.parseArg!)
    .option("--json", "print the match, game or move as one JSON value")
    .action(run);
  addExamples(
    addLookOptions(
      addDestinationOptions(command, "a .svg, .png, .pdf, .txt or .mat file, or a folder"),
    ),
    "printf '3 point match\\nGame 1\\nAnn : 0   Bob : 0\\n1) 31: 8/5 6/5   62: 24/18 13/11\\n2) Doubles => 2   Drops\\nWins 1 point\\n' > short.mat",
    "games backgammon match short.mat",
    "games backgammon match short.mat --player Ann --near mover -o booklet.pdf",
    "games backgammon match short.mat --game 1 --move 2 -o move.svg",
  );
}
