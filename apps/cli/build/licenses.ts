import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes the notices that other people's bundled code must travel with. */
export function writeLicenses(packages: readonly string[], file: string): void {
  const notices = packages.map((name) => {
    const folder = join("node_modules", name);
    const license = readdirSync(folder).find((entry) => entry.startsWith("LICENSE"));
    if (!license) throw new Error(`${name} has no licence file`);
    return `${name}\n\n${readFileSync(join(folder, license), "utf8").trim()}\n`;
  });
  writeFileSync(file, notices.join("\n\n"));
}
