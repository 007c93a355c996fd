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

/** The logarithm of a card's weight on evenly spaced rings. */
export function logWeight(card, target, sigma) {
  const radii = [
    0,
    target.xValue === null ? 0 : 0.5,
    ...target.values.map((_, i) => i + 1),
    Infinity,
  ];
  return sum(
    card.map((hits, column) => {
      if (hits === 0) return 0;
      const [inner, outer] = [radii[column], radii[column + 1]].map((r) => (r / sigma) ** 2);
      return (
        hits * (Math.log(1 - Math.exp(inner - outer)) - inner) - Math.log(Number(factorial(hits)))
      );
    }),
  );
}

/** The logarithm of some cards' total weight. */
export function logTotal(cards, target, sigma) {
  const weights = cards.map((card) => logWeight(card, target, sigma));
  const largest = Math.max(...weights);
  return largest + Math.log(sum(weights.map((weight) => Math.exp(weight - largest))));
}
