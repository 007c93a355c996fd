/** How often the team with the hammer wins a four-player game, by its lead and the ends left. */
export const PUBLISHED_WIN_RATES: readonly (readonly [number, number, number])[] = [
  // mikecalc/curling-shot-metrics
  [0, 10, 0.626],
  [0, 5, 0.634],
  [0, 1, 0.796],
  [-1, 5, 0.439],
  [-2, 3, 0.192],
  [-2, 2, 0.129],
  // calicorob/CurlingAnalytics, from CurlingZone: men's games of eight ends
  [-2, 4, 0.199],
  [-1, 4, 0.413],
  [0, 4, 0.65],
  [1, 4, 0.809],
  [-2, 2, 0.151],
  [-1, 2, 0.384],
  [0, 2, 0.66],
  [1, 2, 0.861],
  [-2, 1, 0.195],
  [-1, 1, 0.399],
  [0, 1, 0.758],
  [1, 1, 0.881],
];
