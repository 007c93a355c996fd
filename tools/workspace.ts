import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Every package's and app's folder, from the root. */
function packageFolders(): string[] {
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

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly repository?: object;
  readonly private?: boolean;
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, { readonly import?: { readonly default: string } }>>;
  readonly dependencies?: Readonly<Record<string, string>>;
}

export function manifestOf(folder: string, root = ROOT): Manifest {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

/** The folders of the packages that are published. */
export function publishedFolders(): string[] {
  return packageFolders().filter((folder) => !manifestOf(folder).private);
}

/** The names by which a package is imported, such as `@games/backgammon-render/engine`. */
export function entryPointsOf(folder: string): string[] {
  const { name, exports = {} } = manifestOf(folder);
  return Object.keys(exports)
    .filter((path) => !/\.\w+$/.test(path))
    .map((path) => name + path.slice(1));
}
