import { expect, test } from "vitest";
import { decodeText } from "./decode";

const TEXT = "Åsa’s €5\nend";
const utf16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", utf16],
  ["UTF-16 BE", Buffer.from(utf16).swap16()],
  ["Windows-1252", Buffer.from("\xc5sa\x92s \x805\nend", "latin1")],
  ["an ArrayBuffer", new TextEncoder().encode(TEXT).buffer],
  ["CRLF", TEXT.replace("\n", "\r\n")],
  ["CR", TEXT.replace("\n", "\r")],
  ["a non-breaking space", TEXT.replace(" ", "\u00a0")],
])("%s reads as the clean text", (_, input) => {
  expect(decodeText(input, 100)).toBe(TEXT);
});

test("a Unicode minus becomes a plain one", () => {
  expect(decodeText("\u22123", 100)).toBe("-3");
});

test("the limit itself is allowed, and one more is not", () => {
  expect(decodeText("x".repeat(2000), 2000)).toHaveLength(2000);
  expect(() => decodeText("x".repeat(2001), 2000)).toThrow("over the limit of 2 KB");
});

test("binary data and other values are refused", () => {
  expect(() => decodeText(Buffer.from("PK\x03\x04\0\0"), 100)).toThrow("not text");
  expect(() => decodeText(42, 100)).toThrow("expected text or bytes");
});

test.each(["\n", "\r", "\r\n"])("over two million lines are refused, ended by %j", (end) => {
  expect(() => decodeText(end.repeat(2e6 + 1), 5e6)).toThrow("limit of 2,000,000 lines");
});
