import { existsSync } from "node:fs";
import { renderBoard } from "@games/backgammon-render";
import { InputError, show } from "@games/internal";
import type { Command } from "commander";
import { printError } from "../../io/messages";
import { print } from "../../io/output";
import { pictureOption, writePicture } from "../../picture/write-picture";
import { addExamples, integer } from "../../verb";

const PROMPT = "Enter pixels per grid cell: ";
const EXPECTED = "expected a whole number of pixels from 1 to 10000, such as 40";

const parseCell = integer({ min: 1, max: 10_000 });

async function askForCell(): Promise<number> {
  const { createInterface } = await import("node:readline");
  const { isTTY } = process.stdin;
  // A terminal echoes the answer and its line end; a pipe does not.
  const endPrompt = () => process.stderr.write("\n");
  process.stderr.write(PROMPT);
  try {
    for await (const answer of createInterface({ input: process.stdin, terminal: false })) {
      if (!isTTY) endPrompt();
      try {
        return parseCell(answer);
      } catch {
        const reason = `the answer is ${show(answer)}; ${EXPECTED}`;
        if (!isTTY) throw new InputError("bad-cell", reason);
        printError(reason);
        process.stderr.write(PROMPT);
      }
    }
  } finally {
    // An open pipe or terminal would keep the command waiting.
    process.stdin.destroy();
  }
  endPrompt();
  throw new InputError("no-input", `no answer; ${EXPECTED}, or give --cell`);
}

/** A name that the user did not choose must not replace a file. */
function unusedName(): string {
  let name = "backgammon-board.svg";
  for (let copy = 2; existsSync(name); copy++) name = `backgammon-board-${copy}.svg`;
  return name;
}

export function addBoard(game: Command): void {
  const board = game
    .command("board")
    .description("draw the classic board, 15 by 13 cells, in the opening position")
    .option("--cell <pixels>", "the side of a cell; asked for if left out", parseCell)
    .addOption(pictureOption("the board"))
    .action(async (options: { cell?: number; out?: string }) => {
      const svg = renderBoard({ cell: options.cell ?? (await askForCell()) });
      const chosen = options.out === undefined && process.stdout.isTTY ? unusedName() : undefined;
      const isWritten = await writePicture(svg, chosen ?? options.out);
      if (chosen && isWritten) print(`Wrote ${chosen}`);
    });
  addExamples(
    board,
    "games backgammon board --cell 40 -o board.png",
    "echo 25 | games backgammon board > board.svg",
  );
}
