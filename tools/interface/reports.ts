// The public interface, written down, so that no change to it goes unseen in review.
// `pnpm reports` rewrites the files, and `pnpm reports --check` fails where one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { helpPages } from "../help-pages";
import { publishedFolders, ROOT } from "../workspace";
import { apiReport } from "./api-report";

const isCheck = process.argv.includes("--check");

function keep(file: string, text: string): void {
  const path = join(ROOT, file);
  if (existsSync(path) && readFileSync(path, "utf8") === text) {
    console.log(`ok   ${file}`);
  } else if (isCheck) {
    console.error(
      `${file} is out of date. Run \`pnpm reports\`, and give any break its upgrade step.`,
    );
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    console.log(`new  ${file}`);
  }
}

for (const folder of publishedFolders()) {
  keep(`docs/api/${basename(folder)}.txt`, apiReport(folder));
}

const sections = [...helpPages()].map(({ command, text, hasVerbs }) => {
  return `${hasVerbs ? "##" : "###"} ${command}\n\n\`\`\`text\n${text}\`\`\`\n`;
});
const introduction = `# Command-line reference

Every verb and flag, as \`--help\` gives them; \`pnpm reports\` writes this page. What all verbs have in
common is in the [command's manual](../apps/cli/docs/every-verb.md).
`;
keep("docs/command-line.md", [introduction, ...sections].join("\n"));
