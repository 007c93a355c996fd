/**
 * Runs the `games` command in this process, on its standard input and output, and resolves to the
 * exit status.
 *
 * @param args The words that follow `games`, one to an item.
 * @example await run(["score-finder", "1418", "48", "150", "--count"]); // => 0
 */
export async function run(args: readonly string[]): Promise<number> {
  const { main } = await import("./main.js");
  return main(args);
}
