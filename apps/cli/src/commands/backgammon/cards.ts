import { extname } from "node:path";
import {
  type Card,
  type Figure,
  formatDeck,
  type RenderOptions,
  renderCard,
  toXgid,
} from "@games/backgammon-render";
import { InputError, plural } from "@games/internal";
import type { Command } from "commander";
import { columnOption } from "../../io/columns";
import { filesOf } from "../../io/folders";
import { note, reportFailure, warn } from "../../io/messages";
import { print, printJson, writeOutput } from "../../io/output";
import { checkWritable } from "../../io/save-file";
import { formatTable } from "../../io/table";
import { addExamples, decimal } from "../../verb";
import { addAnalyzeOptions } from "./analyze";
import { writeBooklet } from "./booklet";
import { Pile, readCards, type SourceFlags } from "./card-sources";
import { addPageOptions, type PageFlags } from "./destination";
import { addLookOptions, type LookFlags, lookOf } from "./look";
import { MATCH_FILES } from "./match-input";
import { analyzeAll } from "./match-jobs";

interface CardFlags extends LookFlags, PageFlags, SourceFlags {
  readonly out?: string;
  readonly title?: string;
  readonly json?: boolean;
}

const CARD_FILES = [...MATCH_FILES, ".xgp"];
/** Anki finds a note type by its name, which it translates. */
const ANKI_HINT =
  "in Anki, choose File, then Import, and see that the note type is Basic, the plain front and back";

const isQuiz = (out: string) => extname(out).toLowerCase() === ".pdf";

/** All the problems come first, so that no answer is seen beside its question. */
async function writeQuiz(
  cards: readonly Card[],
  look: RenderOptions,
  flags: CardFlags,
): Promise<void> {
  const hasTables = cards.some(({ analysis }) => analysis);
  const figures = (side: "front" | "back", section: string) =>
    cards.map((card, index): Figure => {
      const numbered = {
        ...card,
        question: `${index + 1}. ${card.question}`,
        answer: `${index + 1}. ${card.answer || "No answer is given"}`,
      };
      return {
        section,
        isTall: hasTables && side === "back",
        draw: (fit) => renderCard(numbered, { ...look, ...fit })[side],
      };
    });
  const booklet = { ...flags, theme: look.theme, title: flags.title ?? "Backgammon quiz" };
  await writeBooklet(
    flags.out,
    [...figures("front", "Problems"), ...figures("back", "Answers")],
    booklet,
  );
}

function printCards(cards: readonly Card[], { json }: CardFlags): void {
  if (json) {
    printJson(cards);
    return;
  }
  const rows = cards.map(({ position, question, answer }, index) => [
    index + 1,
    toXgid(position),
    question,
    answer,
  ]);
  print(formatTable([["Card", "Position", "Question", "Answer"], ...rows]));
}

/** Says whether the cards are in a file. A failure is reported, so that they can still be printed. */
async function saveCards(
  cards: readonly Card[],
  look: RenderOptions,
  flags: CardFlags,
): Promise<boolean> {
  const { out, title } = flags;
  if (out === undefined) return false;
  try {
    if (isQuiz(out)) await writeQuiz(cards, look, flags);
    else await writeOutput(out, formatDeck(cards, { ...look, deck: title }));
    return true;
  } catch (error) {
    reportFailure(error);
    return false;
  }
}

function checkOutput(out: string): void {
  if (![".pdf", ".txt"].includes(extname(out).toLowerCase())) {
    throw new InputError(
      "bad-output",
      `cannot write "${out}"; expected a name that ends in .pdf for a quiz, or in .txt for an Anki deck`,
    );
  }
  checkWritable(out);
}

async function run(files: readonly string[], flags: CardFlags): Promise<void> {
  const { out, minError } = flags;
  // All that can be refused is refused first, before any analysis.
  if (out !== undefined) checkOutput(out);
  const look = await lookOf(flags);
  const pile = new Pile();
  const bare = await readCards(filesOf(files, CARD_FILES), pile, flags);
  // Tried again, since it may have turned out to be one of the inputs.
  if (out !== undefined) checkWritable(out);

  await analyzeAll(bare, flags, () => printCards(pile.cards, flags));
  const { cards } = pile;
  if (cards.length === 0) {
    const reason = pile.hasSources
      ? `no error lost ${minError} or more; try a smaller --min-error`
      : "found no positions and no analysed moves";
    throw new InputError("no-cards", `there are no cards to make: ${reason}`);
  }
  const unanswered = cards.filter(({ answer }) => !answer).length;
  if (unanswered > 0)
    warn(`no play, answer or analysis is given for ${plural(unanswered, "card")}`);
  const isSaved = await saveCards(cards, look, flags);
  if (isSaved) {
    const repeats = cards.reduce((sum, { times }) => sum + times - 1, 0);
    const leftOut = repeats ? `, leaving out ${plural(repeats, "repeat")}` : "";
    note(`wrote ${plural(cards.length, "card")} to ${out}${leftOut}`);
    if (!isQuiz(out!)) note(ANKI_HINT);
  }
  if (flags.json || !isSaved) printCards(cards, flags);
}

export function addCards(game: Command): void {
  const command = game
    .command("cards")
    .description("turn the errors of matches, or a table of positions, into a quiz or an Anki deck")
    .argument(
      "[files...]",
      "matches or positions, folders of them, or a CSV with caption, play and answer",
    )
    .option("-o, --out <file>", "a .pdf for a quiz, or a .txt for Anki's import")
    .option("--player <name>", "only this player's errors: a name, top or bottom")
    .option("--min-error <equity>", "the least loss that makes a card", decimal({ min: 0 }), 0.08)
    .option("--title <text>", "the quiz's title, or the deck's name")
    .option("--json", "print the cards as one JSON value")
    .addOption(columnOption())
    .action(run);
  addAnalyzeOptions(command, "also analyse bare IDs, and matches that are analysed only in part");
  addExamples(
    addLookOptions(addPageOptions(command), "whoever decides"),
    "printf 'id,caption,play,answer\\n4HPwATDgc/ABMA:cIkFAAAAAAAE,The first roll,8/5 6/5,Make the point.\\n' > quiz.csv",
    "games backgammon cards quiz.csv -o quiz.pdf",
    "games backgammon cards quiz.csv --title Openings -o deck.txt",
    "echo 4HPwATDgc/ABMA:cIkFAAAAAAAE | games backgammon cards --analyze",
  );
}
