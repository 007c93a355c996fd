import { expect, test } from "vitest";
import { splitBots, wordsOf } from "./program-command";

test.each([
  ["exec:python3 bot.py, greedy", ["exec:python3 bot.py", "greedy"]],
  [`random, EXEC:a '1,2' "3,'4",exec:b`, ["random", `EXEC:a '1,2' "3,'4"`, "exec:b"]],
  ["ann's.mjs,bo's.mjs", ["ann's.mjs", "bo's.mjs"]],
  [",a,,b,", ["", "a", "", "b", ""]],
])("the list %s is split at commas outside a command's quotes", (list, bots) => {
  expect(splitBots(list)).toEqual(bots);
});

test.each([
  ["exec:  python3   bot.py", ["python3", "bot.py"]],
  [String.raw`exec:"C:\Program Files\py.exe" a\b`, [String.raw`C:\Program Files\py.exe`, "a\\b"]],
  [`exec:a --name='b c' "" "it's" $HOME`, ["a", "--name=b c", "", "it's", "$HOME"]],
])("%s has its words", (spec, words) => {
  expect(wordsOf(spec)).toEqual(words);
});

test.each([
  ["exec:", "names no program"],
  ["exec:'' a", "names no program"],
  ["exec:python3 ann's.py", "never closed"],
])("%s is refused", (spec, message) => {
  expect(() => wordsOf(spec)).toThrow(message);
});
