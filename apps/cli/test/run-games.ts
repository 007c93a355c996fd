import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const GAMES_BIN = fileURLToPath(new URL("../dist/games.cjs", import.meta.url));

/** A folder with the given files in it, removed when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "games-test-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command as a user would. Options are those of `spawnSync`: `cwd`, `input`, `env`. */
export function games(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [GAMES_BIN, ...args], {
    encoding: "utf8",
    input: "",
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}
