/** People keep these links for good: never change or remove one. Beside each is what it must show. */
export const OLD_LINKS = [
  [
    "#/score-finder?v=1&score=1418&xCount=48&shots=150&target=b29",
    ["602 scorecards", "The most likely cards"],
  ],
  [
    "#/score-finder?v=1&view=list&score=1418&xCount=48&shots=150&misses=exactly&missCount=2&row=1000",
    ["161,554 scorecards", "cards.at(999n)"],
  ],
  // 5+5+0 and 5+3+2, since the bound rules out 4+4+2 and 4+3+3.
  [
    "#/score-finder?v=1&view=list&score=10&xCount=0&shots=3&target=custom&rings=5,4,3,2&misses=at-most&bounds=4%3D0",
    ["2 scorecards"],
  ],
  ["#/score-finder?v=1&view=list&score=27&shots=3&scoring=five-zone&misses=any", ["1 scorecard"]],
  ["#/score-finder?v=1&view=list&score=720&xCount=72&round=wa720-70", ["1 scorecard"]],
  [
    "#/score-finder?v=1&view=handicap&handicapRound=wa720-70&handicapScore=644&handicap=30",
    ["644 earns handicap 20", "Handicap 30 scores 597"],
  ],
  [
    "#/score-finder?v=1&round=wa720-70&score=717&xCount=0&tens=69&nines=3&hits=72&subtotals=359+?",
    ["1 scorecard", "subtotals: [359, null]"],
  ],
  ["#/score-finder?v=1&round=york&score=1296&golds=144", ["1 scorecard", "144 golds"]],
  [
    "#/score-finder?v=1&view=sheet&sheetRound=wa18&sheet=Name,Score,10%0AAsh,571,24",
    ["1 impossible"],
  ],
];

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  first: { hash: "#/score-finder", shows: "", hasBoard: true },
};
