import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Every package's and app's folder, from the root. */
export function packageFolders(): string[] {
  return ["packages", "apps"].flatMap((group) =>
    readdirSync(join(ROOT, group))
      .map((name) => `${group}/${name}`)
      .filter((folder) => existsSync(join(ROOT, folder, "package.json"))),
  );
}

/** The files with an ending in one subfolder of every package, from the root. */
export function packageFiles(subfolder: string, ending: string): string[] {
  return packageFolders()
    .map((folder) => `${folder}/${subfolder}`)
    .filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith(ending));
}
