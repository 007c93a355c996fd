// What a user does with a package once it is installed, however it came.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shell, userEnvironment } from "../shell";
import { ROOT } from "../workspace";

export const TSC = join(ROOT, "tools/node_modules/typescript/bin/tsc");

/** For each package, an expression on its exports, `lib`, with its type and what it prints. */
const FIRST_USES: Readonly<Record<string, { code: string; type: string; prints: string }>> = {
  "@games/curling": {
    code: 'lib.score([[20, 10, "R"], [25, 22, "R"], [42, 37, "Y"]])[0]',
    type: "number",
    prints: "2",
  },
  "@games/backgammon-render": {
    code: 'lib.renderBoard({ cell: 20 }).includes(\'width="300" height="260"\')',
    type: "boolean",
    prints: "true",
  },
  "@games/carcassonne": {
    code: "new lib.CarcassonneMap().add(1, 0, lib.tile03)",
    type: "boolean",
    prints: "true",
  },
  "@games/score-finder": {
    code: "lib.findScorecards({ score: 1418, xCount: 48, shots: 150 }).count",
    type: "bigint",
    prints: "913815n",
  },
  "@games/cli": {
    code: 'lib.run(["score-finder", "30", "3", "3", "--count"])',
    type: "Promise<number>",
    prints: "1\n0",
  },
};

function firstUse(name: string) {
  return FIRST_USES[name] ?? assert.fail(`${name} has no first use`);
}

/** Imports and requires the package that is installed in `folder`, with the Node on `env`'s path. */
export function loadModule(name: string, folder: string, env = userEnvironment()): void {
  const { code, prints } = firstUse(name);
  const print = `Promise.resolve(${code}).then(console.log);`;
  writeFileSync(join(folder, "use.mjs"), `import * as lib from "${name}";\n${print}`);
  writeFileSync(join(folder, "use.cjs"), `const lib = require("${name}");\n${print}`);
  assert.equal(shell("node use.mjs", folder, env).trim(), prints);
  assert.equal(shell("node use.cjs", folder, env).trim(), prints);
}

/** Loads and type-checks the package that is installed in `folder`. */
export function tryModule(name: string, folder: string): void {
  loadModule(name, folder);
  const { code, type } = firstUse(name);
  // The second line would pass unnoticed if the declarations had decayed to `any`.
  const typed = `export const a: ${type} = ${code};\n// @ts-expect-error\nexport const b: null = ${code};`;
  writeFileSync(join(folder, "use.mts"), `import * as lib from "${name}";\n${typed}`);
  writeFileSync(join(folder, "use.cts"), `import lib = require("${name}");\n${typed}`);
  shell(`node "${TSC}" --noEmit --strict --module node16 --lib es2022 use.mts use.cts`, folder);
}

/** Runs a job of each game with the `games` that is installed in `folder`. */
export function tryCommand(folder: string): void {
  const games = (line: string) => shell(`node_modules/.bin/games ${line}`, folder);
  writeFileSync(join(folder, "end.csv"), "x,y,team\n20,10,R\n25,22,R\n42,37,Y\n");
  const { red, yellow } = JSON.parse(games("curling score end.csv --json"));
  assert.deepEqual([red, yellow], [2, 0]);

  games("backgammon board --cell 20 -o board.png");
  const png = readFileSync(join(folder, "board.png"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [300, 260]);
  games("backgammon board --cell 20 -o board.pdf");
  assert.match(readFileSync(join(folder, "board.pdf"), "latin1"), /^%PDF.*Arimo/s);

  writeFileSync(join(folder, "map.csv"), "tile,x,y,rotation\ntile16,0,1,2\n");
  assert.match(games("carcassonne map map.csv"), /closed/i);

  assert.equal(games("score-finder 1418 48 150 --count"), "913815\n");
}
