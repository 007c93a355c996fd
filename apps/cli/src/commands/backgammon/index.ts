import type { Command } from "commander";
import { addBoard } from "./board";
import { addCards } from "./cards";
import { addDraw } from "./draw";
import { addInfo } from "./info";
import { addMatch } from "./match";
import { addReport } from "./report";

const XGID_LIKE_AN_OPTION = /^-[A-Za-z-]+:-?\d*:|^-[A-Za-z-]{24,}(:|$)/;

export function addVerbs(game: Command): void {
  addDraw(game);
  addInfo(game);
  addMatch(game);
  addCards(game);
  addReport(game);
  addBoard(game);
}

/** An XGID without its prefix starts with a dash, which would be taken for an option. */
export function prepareArguments(args: readonly string[]): readonly string[] {
  return args.map((arg) => (XGID_LIKE_AN_OPTION.test(arg) ? `XGID=${arg}` : arg));
}
