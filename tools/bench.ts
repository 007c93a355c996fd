// `pnpm bench [WORD]` runs every bench/*.bench.ts whose path holds the word, and hands it any
// further words.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { packageFiles, ROOT } from "./workspace";

const [word = "", ...rest] = process.argv.slice(2);
const files = packageFiles("bench", ".bench.ts").filter((file) => file.includes(word));
if (files.length === 0) {
  console.error(`no benchmark has "${word}" in its path`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const file of files) {
  console.log(`\n${file}`);
  // A process each, so that one benchmark's compiled code and garbage cannot colour the next.
  const run = spawnSync(process.execPath, ["--import", "tsx", file, ...rest], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (run.status !== 0) process.exitCode = 1;
}
