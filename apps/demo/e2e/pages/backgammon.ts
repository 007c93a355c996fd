const PACKED_MATCH =
  "eJxtzzELg0AMBeA9v-KtN9m7nFqEOgndXBw62yIoVCPe-f8bue3og0DI-5aAscuyRaxj_MxEeI7rBEvo5YgzGtzwN4OcqSbAGrBtcC9KVDp5vLs6r51X7AwqxZaLWq91jku-MCtmxWyATs73dwp4tHC57g7ZA6X9tWwBNn1DP1g5Kw0";

/** People keep these links for good: never change or remove one. Beside each is what it must show. */
export const OLD_LINKS = [
  [
    "#/backgammon?v=1&position=XGID%3D-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10&play=8/5+6/5&topName=Ann&bottomName=Bo&theme=print&near=top&home=left&numbers=bottom&light=top&hide=cube,pips&width=600",
    [
      "16 legal plays",
      'play: "8/5 6/5"',
      'top: "Ann"',
      'theme: "print"',
      'near: "top"',
      'home: "left"',
      '["cube", "pips"]',
      "width: 600",
    ],
  ],
  [
    `#/backgammon?v=1&view=match&match.z=${PACKED_MATCH}&step=3`,
    ["North v South, 3-point match", 'caption: "North rolls 6-1: 13/7 8/7"'],
  ],
  ["#/backgammon?v=1&view=match&step=2", ['caption: "North rolls 5-2: 24/22 13/8"']],
  ["#/backgammon?v=1&view=classic&cell=20", ["300 × 260 pixels"]],
  [
    "#/backgammon?v=1&view=quiz&player=top&minError=0.08&card=1&answers=1&analysis=0&match=(;GM[6]PW[Ann]PB[Bob];W[31xuut]A[1][hefe+E+ver+3+0.55+0.17+0.01+0.12+0.01+0.20+2C][xuut+E+ver+3+0.50+0.12+0.01+0.13+0.01+-0.01+2C])",
    ["How do you play 3-1?1 of 1", "Your 24/20 loses 0.210", "0 of 1 right"],
  ],
];

const link = (fields) => `#/backgammon?${new URLSearchParams({ v: "1", ...fields })}`;
const press = (name) => (page) => page.getByRole("button", { name, exact: true }).tap();
const pick = (label) => (page) => page.getByLabel("View", { exact: true }).selectOption({ label });

const LONG = "Maximiliane Wolkenstein-Oberhausen";
const BEAVERS = `0 point match\nGame 1\n${LONG} : 0    Bo : 0\n1) 31: 8/5 6/5   Doubles => 2\n2) Beavers => 4   Takes\n`;
const SHORT = `3 point match\nGame 1\n${LONG} : 0   Bob : 0\n1) 31: 24/20   62: 24/18 13/11\n2) Doubles => 2   Drops\nWins 1 point\n`;
const ANSWERED = OLD_LINKS[4][0];

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  position: { hash: "#/backgammon", shows: "White to play 6-3", hasBoard: true },
  "analysed position": {
    hash: "#/backgammon",
    prepare: press("Analyse"),
    shows: "The plays’ equities are White’s",
    hasBoard: true,
  },
  "set up": { hash: "#/backgammon", prepare: press("Set up"), shows: "Add Black", hasBoard: true },
  "long names": {
    hash: link({
      position: "XGID=-a-B--E-B-a-dDB--b-bcb----:1:1:1:00:2:1:0:7:10",
      bottomName: LONG,
      topName: LONG,
    }),
    shows: "Redouble, take",
    hasBoard: true,
  },
  "no match": {
    hash: link({ view: "match", match: "" }),
    shows: "Review a match",
    hasBoard: false,
  },
  "example match": {
    hash: "#/backgammon",
    prepare: pick("Match"),
    shows: "Cost most",
    hasBoard: true,
  },
  "bare match": { hash: link({ view: "match", step: "" }), shows: "Cost most", hasBoard: true },
  "example quiz": {
    hash: "#/backgammon",
    prepare: pick("Quiz"),
    shows: "Cube action?",
    hasBoard: true,
  },
  "quiz with beavers": {
    hash: link({ view: "quiz", match: BEAVERS, card: "" }),
    shows: "Double, beaver",
    hasBoard: true,
  },
  "quiz verdict": { hash: ANSWERED, shows: "Missed", hasBoard: true },
  "quiz summary": {
    hash: ANSWERED.replace("answers=1", "answers=0").replace("card=1", "card="),
    shows: "1 of 1 right",
    hasBoard: false,
  },
  "no season": { hash: link({ view: "season" }), shows: "Add a season", hasBoard: false },
  season: {
    hash: link({ view: "season", "file.club night.mat": SHORT }),
    shows: "Ratings and luck",
    hasBoard: false,
  },
  classic: { hash: link({ view: "classic" }), shows: "600 × 520 pixels", hasBoard: true },
};
