// The chance that independent shots make a given total: a coefficient of a polynomial's power.
// Each outcome's chance is first multiplied by exp(tilt × points), with the tilt that makes the
// total the mean. That is undone exactly at the end, and it keeps the coefficient from underflowing.
import { logSum } from "./chances";

/** So small beside the largest coefficient that it is dropped, before products turn denormal. */
const NEGLIGIBLE = 1e-150;
const TILT_STEPS = 60;
const MAX_TILT_EXPONENT = 25;

/** One shot's outcomes: the points of each, and the logarithm of its chance. */
export interface Shot {
  readonly points: readonly number[];
  readonly logChances: readonly number[];
}

/** The coefficients from the power `first` up. */
interface Polynomial {
  readonly first: number;
  readonly coefficients: Float64Array;
}

/** The logarithm of a total's chance: a quick upper limit, and the way to its exact value. */
export interface TotalChance {
  readonly ceiling: number;
  exact(): number;
}

function tilted({ points, logChances }: Shot, tilt: number): number[] {
  return logChances.map((logChance, outcome) => logChance + tilt * points[outcome]!);
}

function tiltForMean(shot: Shot, mean: number): number {
  // Halving the range of the sinh's argument finds large and small tilts equally well.
  let low = -MAX_TILT_EXPONENT;
  let high = MAX_TILT_EXPONENT;
  for (let step = 0; step < TILT_STEPS && high - low > 1e-6; step++) {
    const middle = (low + high) / 2;
    const terms = tilted(shot, Math.sinh(middle));
    const largest = Math.max(...terms);
    let excess = 0;
    for (let outcome = 0; outcome < terms.length; outcome++) {
      excess += (shot.points[outcome]! - mean) * Math.exp(terms[outcome]! - largest);
    }
    if (Math.abs(excess) < 1e-9) return Math.sinh(middle);
    if (excess > 0) high = middle;
    else low = middle;
  }
  return Math.sinh(low);
}

function trimmed(first: number, coefficients: Float64Array): Polynomial {
  let start = 0;
  let end = coefficients.length;
  while (start < end && coefficients[start]! < NEGLIGIBLE) start++;
  while (start < end && coefficients[end - 1]! < NEGLIGIBLE) end--;
  return { first: first + start, coefficients: coefficients.subarray(start, end) };
}

/** The powers `from` to `to` of a product. */
function multiply(a: Polynomial, b: Polynomial, from: number, to: number): Polynomial {
  const [left, right] = [a.coefficients, b.coefficients];
  const base = a.first + b.first;
  const start = Math.max(0, from - base);
  const end = Math.min(left.length + right.length - 1, to - base + 1);
  const product = new Float64Array(Math.max(0, end - start));
  for (let power = start; power < end; power++) {
    const last = Math.min(power, left.length - 1);
    let sum = 0;
    for (let index = Math.max(0, power - right.length + 1); index <= last; index++) {
      sum += left[index]! * right[power - index]!;
    }
    product[power - start] = sum;
  }
  return trimmed(base + start, product);
}

function coefficientOfPower(one: Polynomial, exponent: number, total: number): number {
  const most = one.first + one.coefficients.length - 1;
  let power: Polynomial = { first: 0, coefficients: Float64Array.of(1) };
  let shots = 0;
  const include = (factor: Polynomial, more: number) => {
    shots += more;
    // Only totals from which the other shots can still make up the rest are kept.
    power = multiply(power, factor, total - (exponent - shots) * most, total);
  };
  for (const bit of exponent.toString(2)) {
    include(power, shots);
    if (bit === "1") include(one, 1);
  }
  return power.coefficients[0] ?? 0;
}

/** The chance that `shots` shots make `total`, which some outcomes must be able to. */
export function totalChance(shot: Shot, shots: number, total: number): TotalChance {
  if (shots === 0) return { ceiling: 0, exact: () => 0 };
  const tilt = tiltForMean(shot, total / shots);
  const terms = tilted(shot, tilt);
  const scale = logSum(terms);
  const ceiling = shots * scale - tilt * total;
  const exact = () => {
    const chances = new Float64Array(Math.max(...shot.points) + 1);
    for (const [outcome, term] of terms.entries()) {
      chances[shot.points[outcome]!]! += Math.exp(term - scale);
    }
    return ceiling + Math.log(coefficientOfPower(trimmed(0, chances), shots, total));
  };
  return { ceiling, exact };
}
