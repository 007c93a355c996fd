import { InputError } from "@games/internal";
import { CommanderError } from "commander";
import { forgetInputs } from "./io/input";
import { stopWatching } from "./io/interruption";
import { printError, takeReportedStatus } from "./io/messages";
import { runProgram } from "./program";

/** Runs a command line and gives its exit status: 0 done, 2 bad input or usage, 1 anything else. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    await runProgram(args);
    return takeReportedStatus();
  } catch (error) {
    takeReportedStatus();
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    printError(error instanceof Error ? error.message : String(error));
    if (process.env.GAMES_DEBUG) console.error(error);
    return error instanceof InputError ? 2 : 1;
  } finally {
    forgetInputs();
    await stopWatching();
  }
}
