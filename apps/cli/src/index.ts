import { loadProgram } from "./load-program";

let program: ReturnType<typeof loadProgram> | undefined;

/**
 * Runs the `games` command in this process, on its standard input and output, and resolves to the
 * exit status.
 *
 * @example await run(["score-finder", "1418", "48", "150", "--count"]); // prints 913815
 */
export async function run(args: readonly string[]): Promise<number> {
  program ??= loadProgram();
  return program.main(args);
}
