import { expect, test } from "vitest";
import { errorOf } from "../../test/helpers";
import { parseGame } from "..";

test.each([
  ["%PDF-1.7", "a PDF"],
  ["\x89PNG\r\n\x1a\n", "a picture"],
  ["PK\x03\x04", "a workbook or another zip archive"],
])("a file that starts with %j is called %s, and is told what a game is", (start, name) => {
  const bytes = Uint8Array.from(start, (letter) => letter.charCodeAt(0));
  for (const input of [bytes, bytes.buffer]) {
    expect(errorOf(() => parseGame(input))).toMatchObject({
      code: "wrong-kind",
      message: expect.stringContaining(
        `this is ${name}, not a game; expected a Carcassonne record`,
      ),
    });
  }
});
