import { extname } from "node:path";
import {
  applyPlay,
  type Card,
  formatDeck,
  type Match,
  makeCards,
  type Problem,
  parseMatch,
  parsePositions,
  type RenderOptions,
  renderCard,
  toXgid,
} from "@games/backgammon-render";
import { InputError, plural } from "@games/internal";
import type { Command } from "commander";
import { readInput } from "../../io/input";
import { note, reportBadInput, warn } from "../../io/messages";
import { print, printJson, writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { formatTable } from "../../io/table";
import { addExamples, decimal } from "../../verb";
import { addPageOptions, type PageFlags } from "./destination";
import { ANALYZE_HELP, analyze, isAnalyzed } from "./gnubg";
import { addLookOptions, type LookFlags, lookOf } from "./look";
import { noAnalysis } from "./match-choice";
import { analyzedPosition, isMatchFile } from "./position-input";

interface CardFlags extends LookFlags, PageFlags {
  readonly out?: string;
  readonly player?: string;
  readonly minError: number;
  readonly title?: string;
  readonly analyze?: boolean;
  readonly json?: boolean;
}

/** A bad row is reported, and the others still make cards. */
function listedProblems(bytes: Uint8Array, name: string): Problem[] {
  return parsePositions(bytes).flatMap((entry) => {
    try {
      if (entry.error) throw entry.error;
      if (entry.play !== undefined) applyPlay(entry.position, entry.play);
      return entry;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportBadInput(`${name}: line ${entry.line}: ${error.reason}`);
      return [];
    }
  });
}

async function readSources(
  bytes: Uint8Array,
  name: string,
  flags: CardFlags,
): Promise<(Match | Problem)[]> {
  const single = analyzedPosition(bytes);
  if (single) return [single];
  if (!isMatchFile(bytes)) return listedProblems(bytes, name);
  const match = parseMatch(bytes);
  for (const { line, message } of match.warnings) warn(`${name}: line ${line}: ${message}`);
  if (isAnalyzed(match)) return [match];
  if (!flags.analyze) throw noAnalysis("a card");
  return [await analyze(match)];
}

async function readAll(
  files: readonly (string | undefined)[],
  flags: CardFlags,
): Promise<(Match | Problem)[]> {
  const sources: (Match | Problem)[][] = [];
  for (const file of files) {
    const name = file === undefined || file === "-" ? "standard input" : file;
    const bytes = await readInput(file);
    try {
      sources.push(await readSources(bytes, name, flags));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.code, `${name}: ${error.message}`)
        : error;
    }
  }
  return sources.flat();
}

/** All the problems come first, so that no answer is seen beside its question. */
async function writeQuiz(
  cards: readonly Card[],
  look: RenderOptions,
  flags: CardFlags,
): Promise<void> {
  const { onPaper, writeBooklet } = await import("./booklet");
  const theme = onPaper(look.theme);
  const hasTables = cards.some(({ analysis }) => analysis);
  const figures = (side: "front" | "back", section: string) =>
    cards.map((card, index) => {
      const [question, answer] = [card.question, card.answer || "No answer is given"].map(
        (text) => `${index + 1}. ${text}`,
      );
      const numbered = { ...card, question: question!, answer: answer! };
      return {
        section,
        isTall: hasTables && side === "back",
        draw: (width: number) => renderCard(numbered, { ...look, theme, width })[side],
      };
    });
  const booklet = { ...flags, title: flags.title ?? "Backgammon quiz" };
  await writeBooklet(
    flags.out,
    [...figures("front", "Problems"), ...figures("back", "Answers")],
    booklet,
  );
}

function printCards(cards: readonly Card[]): void {
  const rows = cards.map(({ position, question, answer }, index) => [
    index + 1,
    toXgid(position),
    question,
    answer,
  ]);
  print(formatTable([["Card", "Position", "Question", "Answer"], ...rows]));
}

async function run(files: readonly string[], flags: CardFlags): Promise<void> {
  const { out, player, minError } = flags;
  const extension = extname(out ?? "").toLowerCase();
  if (out !== undefined && extension !== ".pdf" && extension !== ".txt") {
    throw new InputError(
      "bad-output",
      `cannot write "${out}"; expected a name that ends in .pdf for a quiz, or in .txt for an Anki deck`,
    );
  }
  if (out !== undefined) checkWritable(out);
  const look = await lookOf(flags);
  const sources = await readAll(files.length > 0 ? files : [undefined], flags);
  const cards = makeCards(sources, { player, minError });
  if (cards.length === 0) {
    const reason =
      sources.length > 0
        ? `no error lost ${minError} or more; try a smaller --min-error`
        : "found no positions";
    throw new InputError("no-cards", `there are no cards to make: ${reason}`);
  }
  const unanswered = cards.filter(({ answer }) => !answer).length;
  if (unanswered > 0)
    warn(`no play, answer or analysis is given for ${plural(unanswered, "card")}`);
  if (extension === ".pdf") await writeQuiz(cards, look, flags);
  if (extension === ".txt")
    await writeOutput(out, formatDeck(cards, { ...look, deck: flags.title }));
  const repeats = cards.reduce((sum, { times }) => sum + times - 1, 0);
  if (out)
    note(
      `wrote ${plural(cards.length, "card")} to ${out}${repeats ? `, leaving out ${plural(repeats, "repeat")}` : ""}`,
    );
  if (flags.json) printJson(cards);
  else if (!out) printCards(cards);
}

export function addCards(game: Command): void {
  const command = game
    .command("cards")
    .description("turn the errors of matches, or a table of positions, into a quiz or an Anki deck")
    .argument("[files...]", "analysed matches or positions, or a CSV with caption, play and answer")
    .option("-o, --out <file>", "a .pdf for a quiz, or a .txt for Anki's import")
    .option("--player <name>", "only this player's errors: a name, top or bottom")
    .option("--min-error <equity>", "the least loss that makes a card", decimal({ min: 0 }), 0.08)
    .option("--title <text>", "the quiz's title, or the deck's name")
    .option("--analyze", ANALYZE_HELP)
    .option("--json", "print the cards as one JSON value")
    .action(run);
  addExamples(
    addLookOptions(addPageOptions(command), "whoever decides"),
    "printf 'id,caption,play,answer\\n4HPwATDgc/ABMA:cIkFAAAAAAAE,The first roll,8/5 6/5,Make the point.\\n' > quiz.csv",
    "games backgammon cards quiz.csv -o quiz.pdf",
    "games backgammon cards quiz.csv --title Openings -o deck.txt",
  );
}
