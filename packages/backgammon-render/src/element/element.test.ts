// What the elements work out without a page. The page itself is in the web app's browser tests.
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { MAT } from "../../test/matches";
import { parseMatch } from "../index";
import { toPosition } from "../position/parse-position";
import { flightsOf } from "./flights";
import { findFrame, framesOf, JUMPS } from "./frames";

const frames = framesOf(parseMatch(MAT));

test("each game has a frame for each action, and one for its result", () => {
  const games = [1, 2, 3].map((game) => frames.filter((frame) => frame.game === game));
  expect(games.map((game) => game.length)).toEqual([8, 3, 5]);
  expect(games.map((game) => game.at(-1).result)).toEqual([
    "Bo wins 2 points.",
    "Ann Lee wins 1 point.",
    expect.stringMatching(/^Ann Lee wins 1 point\. Level at 2-2/),
  ]);
});

test("the keys lead through games and errors, and nowhere past the ends", () => {
  const marked = frames.map((frame, at) => ({ ...frame, isError: at === 2 || at === 12 }));
  const from = (at) =>
    Object.fromEntries(Object.entries(JUMPS).map(([name, jump]) => [name, jump(marked, at)]));
  expect(from(9)).toEqual({
    previous: 8,
    next: 10,
    previousError: 2,
    nextError: 12,
    previousGame: 0,
    nextGame: 11,
    start: 8,
    end: 10,
  });
  expect(from(0)).toMatchObject({ previous: -1, previousError: -1, previousGame: -1 });
  expect(from(15)).toMatchObject({ next: -1, nextError: -1, nextGame: -1 });
});

test("a move past a game's last is its result, and a game that is not there is refused", () => {
  expect([findFrame(frames, "2", "2"), findFrame(frames, "2", "99")]).toEqual([9, 10]);
  expect(() => findFrame(frames, "4", "1")).toThrow("the match has 3 games");
  expect(() => findFrame(frames, "1", "0")).toThrow("expected a whole number from 1");
});

test("a checker flies a die at a time, a hit one then goes to the bar, and none is lost or doubled", () => {
  const checkers = { bottom: { 13: 2, 6: 1 }, top: { 18: 1, 6: 2 } };
  const position = toPosition({ checkers, dice: [6, 1] });
  const [hit, toBar, onward] = flightsOf(position, "13/7*/6", {});
  expect([toBar.from, onward.from]).toEqual([hit.to, hit.to]);
  // The bar lies between the 7 point and the 6 point, and the 6 point has a checker already.
  expect(toBar.to.x).toBe((hit.to.x + onward.to.x) / 2);
  expect(onward.to.y).toBeLessThan(hit.to.y);
  for (const { markup } of [hit, toBar, onward]) expect(markup.match(/r="23"/g)).toHaveLength(6);
});

/** The compiler's complaints about a user's file, against the built declarations. */
function typeErrors(name, code, options) {
  const path = fileURLToPath(new URL(`../../${name}`, import.meta.url)).replaceAll("\\", "/");
  const settings = {
    strict: true,
    exactOptionalPropertyTypes: true,
    module: "nodenext",
    types: [],
    ...options,
  };
  const converted = ts.convertCompilerOptionsFromJson(settings, ".").options;
  const host = ts.createCompilerHost(converted);
  const { readFile } = host;
  host.readFile = (file) =>
    file === path ? `import "@games/backgammon-render/element";\n${code}` : readFile(file);
  const hasReact = "jsx" in options;
  host.fileExists = (file) => (hasReact || !file.includes("react")) && ts.sys.fileExists(file);
  const program = ts.createProgram([path], converted, host);
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes("node_modules"));
  return ours
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

test("the elements are typed for the DOM and for React", () => {
  const code = `
    import { useRef } from "react";
    import type { BackgammonMatchElement } from "@games/backgammon-render/element";
    const viewer = document.querySelector("backgammon-match")!;
    viewer.move = (viewer.move ?? 0) + 1;
    document.createElement("backgammon-board").theme = "walnut";
    // @ts-expect-error
    viewer.theme = "oak";
    const ref = useRef<BackgammonMatchElement>(null);
    <backgammon-board key="a" className="wide" position="id" top-name="Ann" width={300} away onClick={(event) => event.clientX} />;
    <backgammon-match ref={ref} src="a.xg" game={2} onstep={({ target }) => target.move} />;
    // @ts-expect-error
    <backgammon-board near="left" />;`;
  expect(typeErrors("user.tsx", code, { jsx: "react-jsx", lib: ["es2022", "dom"] })).toEqual([]);
});

test("the declarations compile with neither React nor the DOM", () => {
  expect(typeErrors("user.ts", "", { lib: ["es2022"] })).toEqual([]);
});
