import { expect, test } from "vitest";
import { webAddressOf, withAbsoluteLinks } from "../repository";

test.each([
  ["https://example.com/ann/games.git", "https://example.com/ann/games"],
  ["https://ann:secret@example.com/ann/games/", "https://example.com/ann/games"],
  ["git@example.com:ann/games.git", "https://example.com/ann/games"],
  ["ssh://git@example.com:2222/ann/games.git", "https://example.com/ann/games"],
  ["/home/ann/games", undefined],
  ["file:///home/ann/games", undefined],
])("the remote %s has the address %s", (remote, address) => {
  expect(webAddressOf(remote)).toBe(address);
});

test("a README's links and pictures lead to its commit, and others stay", () => {
  const repository = { url: "https://example.com/g", commit: "abc" };
  const readme = "![A](docs/a.svg) [B](../../docs/b.md#c) [C](#here) [D](https://example.org)";
  expect(withAbsoluteLinks(readme, "packages/p", repository).split(" ")).toEqual([
    "![A](https://example.com/g/raw/abc/packages/p/docs/a.svg)",
    "[B](https://example.com/g/blob/abc/docs/b.md#c)",
    "[C](#here)",
    "[D](https://example.org)",
  ]);
});
