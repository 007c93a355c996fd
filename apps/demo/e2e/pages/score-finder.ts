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

const link = (fields) => `#/score-finder?${new URLSearchParams({ v: "1", ...fields })}`;
const press = (page, name) => page.getByRole("button", { name }).first().click();
const screen = (hash, shows, prepare) => ({ hash, shows, hasBoard: false, prepare });
const startOwn = (page) => press(page, "Start your own");

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh, Maximiliana";
const DOUBTFUL_SHEET = `Who,Score,Total,Wind\n${LONG_NAME.replace(",", "")},561,570,3\nBirch,540,551,2`;
const UNDATED_FILE = "Date,Name,Round,Score\n04/10/2026,Ann Ash,Portsmouth,540";

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  likely: screen("#/score-finder", "The most likely cards"),
  empty: screen("#/score-finder", "Enter a score", startOwn),
  impossible: screen(link({ round: "wa18", score: "571", tens: "24" }), "at most 564"),
  rounds: screen(link({ round: "york", score: "845" }), "No one card is likely", (page) =>
    page.getByLabel("Round", { exact: true }).click(),
  ),
  list: screen(link({ view: "list", score: "12000", xCount: "100", shots: "1500" }), "Go to row"),
  handicap: screen(link({ view: "handicap" }), "earns handicap"),
  sheet: screen(
    "#/score-finder?v=1&view=sheet&sheetRound=wa18&sheet=Name,Score,10%0AAsh,571,24%0ABirch,567,33",
    "1 impossible",
  ),
  "no sheet": screen(link({ view: "sheet" }), "Check a results sheet"),
  columns: screen(link({ view: "sheet", sheet: DOUBTFUL_SHEET }), "Say what the columns hold"),
  season: screen(
    link({
      view: "season",
      "file.October.csv": UNDATED_FILE,
      added: `2026-10-04\t${LONG_NAME}\tportsmouth\trecurve\tfemale\tadult\t540`,
    }),
    "1 archer, 1 score",
  ),
  archer: screen(
    link({ view: "season", "file.a.csv": UNDATED_FILE, dateOrder: "day-first" }),
    "Ann Ash",
    (page) => press(page, "Ann Ash"),
  ),
  "new score": screen(link({ view: "season" }), "Keep a season", (page) =>
    press(page, "Add a score"),
  ),
  card: screen(
    link({ view: "card", round: "wa18", card: "X=20 10=25 9=14 M=1" }),
    "24 points dropped",
  ),
};
