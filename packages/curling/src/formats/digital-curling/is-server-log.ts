import { filledLines } from "@games/internal/decode";

// Version 3's messages have a `cmd`. A log of version 4 starts with its match.
const LOGGED = /^\s*\{.*"(cmd|match_id)" ?:/;
const LONGEST_START = 2000;
// A client's transcript may start with notes of its own.
const LINES_TRIED = 5;

/** Whether a text is Digital Curling's messages, one on each line. One message alone is a state. */
export function isServerLog(text: string): boolean {
  let [count, hasMessage] = [0, false];
  for (const { content } of filledLines(text)) {
    hasMessage ||= LOGGED.test(content.slice(0, LONGEST_START));
    if (++count === LINES_TRIED) break;
  }
  return hasMessage && count > 1;
}
