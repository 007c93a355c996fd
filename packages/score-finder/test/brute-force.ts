// Plain versions of the search and the model, written from their definitions alone.

/** Every way to make `score` with `shots` in columns of these values, most in the earliest first. */
function shares(shots, score, [value, ...others]) {
  if (score < 0 || score > shots * value) return [];
  if (others.length === 0) return [[shots]];
  const found = [];
  for (let hits = shots; hits >= 0; hits--) {
    for (const rest of shares(shots - hits, score - hits * value, others))
      found.push([hits, ...rest]);
  }
  return found;
}

const inside = (count, { min = 0, max = Infinity }) => count >= min && count <= max;

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The value of each column of a custom face. */
export const pointsOf = ({ values, xValue }) => [xValue ?? values[0], ...values, 0];

/** The cards of a query on a custom face, in listing order. */
export function allCards(query, columns) {
  const { score, xCount, shots, target, misses = { max: 0 }, bounds = [] } = query;
  const inRings = (card, rings) => sum(rings.map((ring) => card[columns.indexOf(ring)]));
  return shares(shots, score, pointsOf(target))
    .filter(
      (card) =>
        (xCount === undefined || card[0] === xCount) &&
        (target.xValue !== null || card[0] === 0) &&
        inside(card.at(-1), misses) &&
        bounds.every((bound) => inside(inRings(card, bound.rings), bound)),
    )
    .sort((a, b) => a.at(-1) - b.at(-1));
}

const factorial = (n) => (n < 2 ? 1n : BigInt(n) * factorial(n - 1));

export function orderings(card) {
  return card.reduce((ways, hits) => ways / factorial(hits), factorial(sum(card)));
}

/** The cards of a query on a round of custom faces, with a tally for each pass, in listing order. */
export function allPassCards(query, columns) {
  const { score, round, subtotals, xCount, tens, nines, hits, bounds = [] } = query;
  const { misses = hits === undefined ? { max: 0 } : {} } = query;
  const from = (index, left) => {
    if (index === round.passes.length) return left === 0 ? [[]] : [];
    const { shots, target } = round.passes[index];
    const cards = [];
    for (let own = Math.min(left, shots * pointsOf(target)[0]); own >= 0; own--) {
      if ((subtotals[index] ?? own) !== own) continue;
      const tallies = allCards({ score: own, shots, target, misses: {} });
      const rests = tallies.length > 0 ? from(index + 1, left - own) : [];
      for (const tally of tallies) for (const rest of rests) cards.push([...tally, ...rest]);
    }
    return cards;
  };
  const count = (card, ...rings) => shotsIn(card, columns, rings);
  const isRight = (given, found) => given === undefined || given === found;
  return from(0, score).filter(
    (card) =>
      isRight(xCount, count(card, "X")) &&
      isRight(tens, count(card, "X", "10")) &&
      isRight(nines, count(card, "9")) &&
      isRight(hits, sum(card) - count(card, "M")) &&
      inside(count(card, "M"), misses) &&
      bounds.every((bound) => inside(count(card, ...bound.rings), bound)),
  );
}

/** The shots in some rings. A ring without its pass stands for every pass's. */
export function shotsIn(card, columns, rings) {
  const isNamed = (label) => rings.includes(label) || rings.includes(label.split(":")[1]);
  return sum(card.filter((_, column) => isNamed(columns[column])));
}

/** The logarithm of one shot's chance of each column, on evenly spaced rings unless they have sizes. */
function logChances(target, sigma) {
  const radii = [
    0,
    target.xValue === null ? 0 : 0.5,
    ...(target.diametersMm?.map((mm) => (mm + target.projectileMm) / 2) ??
      target.values.map((_, i) => i + 1)),
    Infinity,
  ];
  const logOutside = radii.map((r) => -6 * Math.log1p((r / sigma) ** 2 / 6));
  return logOutside
    .slice(1)
    .map((outer, ring) => logOutside[ring] + Math.log(-Math.expm1(outer - logOutside[ring])));
}

function logSum(terms) {
  const largest = terms.reduce((a, b) => Math.max(a, b));
  return largest + Math.log(sum(terms.map((term) => Math.exp(term - largest))));
}

const logFactorial = (n) => (n < 2 ? 0 : Math.log(n) + logFactorial(n - 1));

/** The logarithm of a card's weight. */
function logWeight(card, chances) {
  return sum(card.map((hits, column) => hits && hits * chances[column] - logFactorial(hits)));
}

/** The spread of each pass, where that of the first is `sigma`. */
const spreadsOf = (passes, sigma) => {
  const law = ({ distanceM = 1 }) => distanceM * Math.exp(0.00365 * distanceM);
  return passes.map((pass) => (sigma * law(pass)) / law(passes[0]));
};

/** Each card's probability, over a fine grid of spreads. */
export function probabilities(cards, passes) {
  const spreads = Array.from({ length: 120 }, (_, i) => Math.exp(i / 8 - 5));
  const terms = spreads.map((spread) => {
    const each = spreadsOf(passes, spread).map((own, i) => logChances(passes[i].target, own));
    const offCenter = each.flatMap((own, i) => own.slice(passes[i].target.xValue === null ? 2 : 1));
    const logPrior = logSum(offCenter) + logSum(each.flatMap((own) => own.slice(0, -1)));
    return { chances: each.flat(), logPrior };
  });
  const weights = cards.map((card) =>
    logSum(terms.map(({ chances, logPrior }) => logPrior + logWeight(card, chances))),
  );
  const total = logSum(weights);
  return weights.map((weight) => Math.exp(weight - total));
}
