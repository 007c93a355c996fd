import { readdirSync } from "node:fs";
import { join } from "node:path";
import { plural } from "@games/internal";
import { fileError } from "../../io/file-error";
import { note, reportFailure } from "../../io/messages";
import { isFolder } from "./destination";

const MATCH_FILE = /\.(mat|txt|sgf|xg)$/i;

/** Hidden entries are left alone, and a link to a folder is not followed, since it may loop. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? filesIn(path) : path;
      });
  } catch (error) {
    reportFailure(fileError(error, "read", folder));
    return [];
  }
}

/** The paths, with each folder's match files, at any depth, in its place. */
export function matchFilesIn(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (path === "-" || !isFolder(path)) return path;
    const all = filesIn(path);
    const files = all.filter((file) => MATCH_FILE.test(file));
    const others = plural(all.length - files.length, "file");
    if (files.length < all.length)
      note(`${path}: passed over ${others} not named .mat, .txt, .sgf or .xg`);
    return files.sort();
  });
}
