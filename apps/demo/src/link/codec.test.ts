import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeLink, encodeLink } from "./codec";

test("short fields stay readable", async () => {
  expect(await encodeLink("backgammon", { play: "8/5 6/5", name: "Åsa & co" })).toBe(
    "#/backgammon?v=1&play=8/5+6/5&name=%C3%85sa+%26+co",
  );
});

test("any text comes back as it was, and a long one is packed", async () => {
  const fields = { a: "", b: "%2C+?#=\n山田", c: "31: 8/5 6/5 山田\n".repeat(500) };
  const hash = await encodeLink("page", fields);
  expect(hash.length).toBeLessThan(300);
  expect(await decodeLink(hash)).toEqual({ path: "page", fields, damage: {} });
});

const packed = (text) => deflateSync(text).toString("base64url");

test("a packed field is zlib data in base64url", async () => {
  expect((await decodeLink(`#/page?v=1&a.z=${packed("hello")}`)).fields).toEqual({ a: "hello" });
});

test.each([
  ["cut short", packed("hello, world").slice(0, -6)],
  ["not base64", "!!"],
  ["enormous", packed("x".repeat(29e6))],
])("a packed field that is %s is reported, and the others are kept", async (_, text) => {
  const { fields, damage } = await decodeLink(`#/page?a.z=${text}&b=1`);
  expect(fields).toEqual({ a: "", b: "1" });
  expect(Object.keys(damage)).toEqual(["a"]);
});

test("a bare address has no fields, and another version is pointed out", async () => {
  expect(await decodeLink("#/curling/")).toEqual({
    path: "curling",
    fields: undefined,
    damage: {},
  });
  expect((await decodeLink("#/curling?v=2")).damage.v).toContain("another version");
});

test("fields that would make an address of over 1 MB give no link", async () => {
  const noise = createHash("shake256", { outputLength: 800_000 }).digest("hex");
  expect(await encodeLink("page", { a: noise })).toBeUndefined();
});
