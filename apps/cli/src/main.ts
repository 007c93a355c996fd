import { CommanderError } from "commander";
import { forgetInputs } from "./io/input";
import { stopWatching } from "./io/interruption";
import { reportFailure, takeReportedStatus } from "./io/messages";
import { runProgram } from "./program";

/** Runs a command line and gives its exit status: 0 done, 2 bad input or usage, 1 anything else. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    await runProgram(args);
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError)
      return takeReportedStatus() || (error.exitCode === 0 ? 0 : 2);
    reportFailure(error);
  } finally {
    forgetInputs();
    await stopWatching();
  }
  return takeReportedStatus();
}
