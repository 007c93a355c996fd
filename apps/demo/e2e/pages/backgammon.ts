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
    ["1 of 1: How do you play 3-1?", "0 of 1 right"],
  ],
];

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  first: { hash: "#/backgammon", shows: "", hasBoard: true },
};
