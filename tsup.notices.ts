// Other people's bundled code must travel with their licence notices.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const NOTICES = "LICENSES.txt";
const SEPARATOR = `\n${"=".repeat(72)}\n`;

function packageNotice(folder: string): string {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** The notices for one bundled file: its package's, or those that a library of ours has gathered. */
function noticesFor(file: string): string[] {
  const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
  if (packageFolder) return [packageNotice(packageFolder)];
  const gathered = join(dirname(file), NOTICES);
  const isBuilt = basename(dirname(file)) === "dist" && existsSync(gathered);
  return isBuilt ? readFileSync(gathered, "utf8").split(SEPARATOR) : [];
}

interface Build {
  onEnd(callback: (result: { metafile?: { inputs: object } }) => void): void;
}

// A package's builds run side by side in one process, and share one file.
const notices = new Set<string>();

/** An esbuild plugin that writes dist/LICENSES.txt for whatever the build took in. */
export const gatherNotices = {
  name: "gather-notices",
  setup(build: Build) {
    build.onEnd(({ metafile }) => {
      const files = Object.keys(metafile?.inputs ?? {}).filter((file) => !file.includes("/tsup/"));
      for (const notice of files.flatMap(noticesFor)) notices.add(notice);
      if (notices.size === 0) return;
      mkdirSync("dist", { recursive: true });
      writeFileSync(join("dist", NOTICES), [...notices].sort().join(SEPARATOR));
    });
  },
};
