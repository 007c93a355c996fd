// Rows are copied a word of eight bytes at a time, as doubles. Neither ASCII text nor 16-bit counts
// of shots can spell a NaN, so the bits are kept. A copy may overrun, into what is written next.
//
// V8 lifts its type checks only out of an innermost loop. So each hot loop has a flat form for
// rows of a usual length, beside `copyWords` for any. These read before they write, and `| 0`
// spares them a test for overflow.

/** How far a copy may overrun. Buffers keep this much spare. */
export const SPARE_BYTES = 32;

export function copyWords(
  to: DataView,
  at: number,
  from: DataView,
  start: number,
  length: number,
): void {
  for (let done = 0; done < length; done += 8) {
    to.setFloat64(at + done, from.getFloat64(start + done, true), true);
  }
}

/** Copies 16 bytes. */
export function copyTwoWords(to: DataView, at: number, from: DataView, start: number): void {
  const first = from.getFloat64(start, true);
  const second = from.getFloat64((start + 8) | 0, true);
  to.setFloat64(at, first, true);
  to.setFloat64((at + 8) | 0, second, true);
}
