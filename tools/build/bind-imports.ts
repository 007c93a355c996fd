const SOURCE_FILE = /\/src\/.*(?<!\.test)\.ts$/;
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("(?:\.|@games\/)[^"]*");/gm;

/**
 * Vitest calls a getter at each use of an imported name, which slows a hot loop. This plugin reads
 * each name once. That is the same program, since lint allows no cycle of imports. Lines stay put.
 */
export const bindImports = {
  name: "bind-imports",
  transform(code: string, file: string) {
    if (!SOURCE_FILE.test(file)) return null;
    const bound = code.replace(NAMED_IMPORT, (_, names: string, from: string, at: number) => {
      const pattern = names.replaceAll(" as ", ": ");
      return `import * as module${at} from ${from}; const ${pattern} = module${at};`;
    });
    return { code: bound, map: null };
  },
};
