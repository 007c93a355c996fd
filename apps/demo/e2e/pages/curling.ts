/** People keep these links for good: never change or remove one. Beside each is what it must show. */
export const OLD_LINKS = [
  [
    "#/curling?v=1&stones=x,y,team%0A0,50,red%0A53,0,yellow&unit=cm&end=1&hogLine=1&precisionCm=5",
    ["Red 1", "Needs a measure", "53.0 cm"],
  ],
  [
    "#/curling?v=1&view=throw&stones=x_m,y_m,team%0A1,0,red&team=yellow&turn=cw&speed=2.41&angle=-0.05&format=doubles&stonesLeft=2",
    [
      "Best shots for yellow",
      'turn: "cw", speed: 2.41, angle: -0.05',
      'format: "doubles", stonesLeft: 2',
    ],
  ],
  ["#/curling?v=1&view=throw&target=0.2,0.31&weight=normal", ["speed: 3, angle: 0.0"]],
  [
    "#/curling?v=1&view=game&redName=%C3%85sa&yellowName=Bo&firstHammer=yellow&format=doubles&scheduledEnds=4&ends=0-2+3-0+0-1&powerPlayEnds=2&forfeitedBy=red",
    ["Åsa 3, Bo 3", "The game is over", "powerPlayEnds: [2]"],
  ],
  ["#/curling?v=1&view=game&lineScores=A*,1,0%0AB,0,2&ends=1-0+0-2", ["Red 1, Yellow 2"]],
  [
    "#/curling?v=1&view=throw&team=yellow&target=0,0&stonesLeft=3&thrown=1",
    ["Yellow lies 1", "thrown: 13"],
  ],
  [
    "#/curling?v=1&view=play&scheduledEnds=2&firstHammer=red&redSkill=club&yellowSkill=machine&seed=5&throws=2.4033,0.05484,ccw,2.4033,0.05484",
    ["End 1 of 2", "Your throw", "called: Out-turn, tee-line weight", "Yellow lies 1"],
  ],
  [
    "#/curling?v=1&view=review&logGame=1&logSkill=club&shot=2&officialScore=end,Ash,Birch%0A1,1,0&shotLog=shot,x_m,y_m,team%0A1,0,-3,Y%0A2,0,-3,Y%0A2,1.5,1,R",
    ["End 1, shot 2, Ash: draw", "club players"],
  ],
];

const link = (fields) => `#/curling?${new URLSearchParams({ v: "1", ...fields })}`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const screen = (hash, shows, prepare?) => ({ hash, shows, hasBoard: true, prepare });

const LONG_NAMES = { redName: "Royal Caledonian Seniors", yellowName: "Östersunds Curlingklubb" };
const DRAW = "2.4033,0.05484,ccw,2.4033,0.05484";
const THROUGH = "3,0.02,cw,3,0.02";

/** One end of doubles: the computer throws all five through, and the player draws once. */
export const FINISHED_GAME = link({
  view: "play",
  format: "doubles",
  scheduledEnds: "1",
  redSkill: "club",
  throws: [...Array(9).fill(THROUGH), DRAW].join(" "),
});

/** Yellow lies one in the twelve-foot, and red throws the last stone through the house. */
const wastedHammer = (game) =>
  Array.from({ length: 16 }, (_, at) => `${game},1,${at + 1},${at < 14 ? ",," : "1.5,0,Y"},R,1`);
export const shotLogOf = (...games) =>
  ["game,end,shot,x_m,y_m,team,hammer,scheduled_ends", ...games.flatMap(wastedHammer)].join("\n");

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  measure: screen("#/curling", "Yellow 1"),
  "measure empty": screen(link({ precisionCm: "2" }), "No stones yet"),
  "measure many": screen(
    link({ stones: "end,x_cm,y_cm,team\n1,0,50,R\n1,50.5,0,Y\n2,0,0,Y" }),
    "Needs a measure",
  ),
  throw: screen(link({ view: "throw", target: "0,0", stonesLeft: "16" }), "Red to throw"),
  "throw advice": screen("#/curling", "Best:", async (page) => {
    await page.getByLabel("View", { exact: true }).selectOption("throw");
    await press(page, "Advice");
  }),
  "throw over": screen(link({ view: "throw", target: "0,0", thrown: "1" }), "Red scores 1"),
  game: screen(link({ view: "game", ends: "0-2 1-0 1-0 0-0 0-1 3-0" }), "Red 5, Yellow 3"),
  "game empty": screen(link({ view: "game", ...LONG_NAMES }), "End 1."),
  "game over": screen(
    link({ view: "game", ...LONG_NAMES, scheduledEnds: "10", ends: `${"1-0 0-1 ".repeat(5)}2-0` }),
    "in an extra end",
  ),
  play: screen(link({ view: "play", firstHammer: "yellow", target: "0,0" }), "Your throw"),
  "play over": screen(FINISHED_GAME, "You won"),
  review: screen(link({ view: "review", shotLog: shotLogOf("Semi", "Final") }), "Cost most"),
  "review empty": {
    hash: link({ view: "review", logSkill: "club" }),
    shows: "Review a game",
    hasBoard: false,
  },
  scout: {
    hash: link({
      view: "scout",
      "file.cup.txt": "Ash * 0 2 0 0 1 0 3 X 6\nBirch 0 0 1 1 0 1 0 X 3",
    }),
    shows: "From 1 game",
    hasBoard: false,
  },
  "scout empty": {
    hash: link({ view: "scout", acrossEvents: "1" }),
    shows: "Scout an event",
    hasBoard: false,
  },
};
