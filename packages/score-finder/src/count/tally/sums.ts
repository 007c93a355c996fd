// Exact running totals in typed arrays. While they stay under 2^53 they are one plane of doubles.
// Past that, each total is split across planes as digits in base 2^38. A column adds at most 2^14
// of them, so every plane can still be summed by itself in doubles, with one carry at the end.

const DIGIT_BITS = 38;
const BASE = 2 ** DIGIT_BITS;
const BIG_BITS = /* @__PURE__ */ BigInt(DIGIT_BITS);

/** An exact count: a number where that is enough. The two kinds can be compared directly. */
export type Count = number | bigint;

export function add(a: Count, b: Count): Count {
  const isSmall =
    typeof a === "number" && typeof b === "number" && a + b <= Number.MAX_SAFE_INTEGER;
  return isSmall ? a + b : BigInt(a) + BigInt(b);
}

export function subtract(a: Count, b: Count): Count {
  return typeof a === "number" && typeof b === "number" ? a - b : BigInt(a) - BigInt(b);
}

/** How many planes totals of this many bits take. */
export function planesFor(bits: number): number {
  return bits < 53 ? 1 : Math.ceil(bits / DIGIT_BITS);
}

/** Brings every digit under the base, adding a plane if the highest overflows. */
export function carry(planes: Float64Array[]): void {
  for (let place = 0; place < planes.length; place++) {
    const digits = planes[place]!;
    let higher = planes[place + 1];
    for (let cell = 0; cell < digits.length; cell++) {
      const excess = Math.floor(digits[cell]! / BASE);
      if (excess === 0) continue;
      higher ??= planes[place + 1] = new Float64Array(digits.length);
      digits[cell]! -= excess * BASE;
      higher[cell]! += excess;
    }
  }
}

/** The total at one cell less the total at another. */
export function wideDifference(
  planes: readonly Float64Array[],
  cell: number,
  other: number,
): bigint {
  let difference = 0n;
  for (let place = planes.length - 1; place >= 0; place--) {
    const digits = planes[place]!;
    difference = (difference << BIG_BITS) + BigInt(digits[cell]! - digits[other]!);
  }
  return difference;
}
