// People keep these links and saved games for good. Add to this file; never change or remove a case.
import { expect, test } from "vitest";
import { button, downloaded, textOf, visit } from "./visit";

const PACKED_MATCH =
  "eJxtzzELg0AMBeA9v-KtN9m7nFqEOgndXBw62yIoVCPe-f8bue3og0DI-5aAscuyRaxj_MxEeI7rBEvo5YgzGtzwN4OcqSbAGrBtcC9KVDp5vLs6r51X7AwqxZaLWq91jku-MCtmxWyATs73dwp4tHC57g7ZA6X9tWwBNn1DP1g5Kw0";
const PACKED_RECORD =
  "eJyNkl9PwjAUxb-KOc93yTYSH_qmCAriPxQwMTyUURMiW0m7EAnZo5_ML2ZaLtjp_PO09fb-7jmn7RbP2uSyhEAmTSat1UWhIqMybeYgrJWxC11AJITVUm6UsRApwarSQjxhJq3ClFDIXPnC-5uVIJwbpeabo5ku3W6u1353i3KxVBAYgfAKESWEDURMMLqUpReKCXalnaFhgooOyPUOiT2RhER6INo1YrwjGjSSoOuiZiVKfuob1vvS_zi4Cj2nzSnbcUh0WCVtcvN7zqj1R4LL0E29rfU5uoXvodOGIzwQ3WNUU8JcZS_uAbgEA5A_V6d4AkIf5K_cOb0F4Yzrbu3O6NS9GK5PQP6u73h9A_I2HP_AvQNmOzxvwv97dvJFz30fQeixp3ue0-G-fjBzzLURa7c5S5drvYDvenZafQDp19nc";
const SAVED_GAMES = String.raw`[{"version":1,"record":"{\"format\":\"carcassonne-record\",\"version\":1,\"players\":2,\"sets\":[\"base\"],\"names\":[\"Åsa\",\"Greedy bot\"],\"moves\":[{\"tile\":\"U\",\"x\":-1,\"y\":0,\"rotation\":0,\"spot\":\"R1\"},{\"tile\":\"N\",\"x\":0,\"y\":1,\"rotation\":2,\"spot\":\"C1\"},{\"tile\":\"V\",\"x\":1,\"y\":0,\"rotation\":1},{\"tile\":\"H\",\"x\":-1,\"y\":-1,\"rotation\":1},{\"tile\":\"R\",\"x\":-1,\"y\":-2,\"rotation\":2,\"spot\":\"C1\"},{\"tile\":\"M\",\"x\":0,\"y\":2,\"rotation\":0,\"spot\":\"C0\"},{\"tile\":\"E\",\"x\":-2,\"y\":-1,\"rotation\":1,\"spot\":\"C1\"},{\"tile\":\"V\",\"x\":-3,\"y\":-1,\"rotation\":1},{\"tile\":\"K\",\"x\":0,\"y\":-1,\"rotation\":3,\"spot\":\"C3\"},{\"tile\":\"R\",\"x\":2,\"y\":0,\"rotation\":1,\"spot\":\"F6\"}],\"deck\":[\"E\",\"L\",\"H\",\"K\",\"A\",\"J\",\"U\",\"V\",\"P\",\"D\",\"A\",\"V\",\"M\",\"B\",\"G\",\"D\",\"W\",\"N\",\"Q\",\"D\",\"O\",\"R\",\"U\",\"T\",\"B\",\"L\",\"V\",\"E\",\"P\",\"W\",\"E\",\"W\",\"N\",\"W\",\"U\",\"V\",\"P\",\"V\",\"X\",\"I\",\"K\",\"S\",\"B\",\"E\",\"U\",\"J\",\"L\",\"V\",\"V\",\"U\",\"U\",\"O\",\"C\",\"H\",\"F\",\"U\",\"I\",\"S\",\"B\",\"F\",\"J\"]}","seats":"person,greedy","summary":"Åsa 8, Greedy bot 0; 60 tiles to come","savedAt":1798180000000}]`;

/** Each link, with texts that its page must show. */
const LINKS = [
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
    `#/carcassonne?v=1&record.z=${PACKED_RECORD}&seats=person,mcts`,
    ["Åsa to play", "Move 7: completed city", "Move 9: completed city", "60 tiles left"],
  ],
  [
    `#/carcassonne?v=1&view=review&record.z=${PACKED_RECORD}&seats=random,greedy&move=7`,
    ["Move 7 of 10", "Move 7: completed city"],
  ],
  ["#/carcassonne?v=1&view=games", ["Start a game"]],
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
    "#/curling?v=1&view=throw&team=yellow&target=0,0&stonesLeft=3&thrown=1",
    ["Yellow lies 1", "thrown: 13"],
  ],
  [
    "#/curling?v=1&view=play&scheduledEnds=2&firstHammer=red&redSkill=club&yellowSkill=machine&seed=5&throws=2.4033,0.05484,ccw,2.4033,0.05484",
    ["End 1, stone 2: your throw", "Out-turn, tee-line weight", "Yellow lies 1"],
  ],
  [
    "#/curling?v=1&view=review&logGame=1&logSkill=club&shot=2&officialScore=end,Ash,Birch%0A1,1,0&shotLog=shot,x_m,y_m,team%0A1,0,-3,Y%0A2,0,-3,Y%0A2,1.5,1,R",
    ["End 1, shot 2, Ash: draw", "club players"],
  ],
  [
    "#/backgammon?v=1&view=quiz&player=top&minError=0.08&card=1&answers=1&analysis=0&match=(;GM[6]PW[Ann]PB[Bob];W[31xuut]A[1][hefe+E+ver+3+0.55+0.17+0.01+0.12+0.01+0.20+2C][xuut+E+ver+3+0.50+0.12+0.01+0.13+0.01+-0.01+2C])",
    ["1 of 1: How do you play 3-1?", "0 of 1 right"],
  ],
  [
    "#/carcassonne?v=1&view=games&players=person,expert-1,expert&names=Ann%0ABo&sets=river,abbot&rules=no-farmers&seed=3",
    ["Start a game", "Name 3"],
  ],
  [
    `#/carcassonne?v=1&view=table&record={"format":"carcassonne-record","version":1,"players":2,"sets":["base"],"draws":"manual","moves":[{"tile":"E","x":0,"y":1,"rotation":2,"spot":"C2"}]}`,
    ["Player 1 +4", "Which tile was drawn?"],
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

test.each(LINKS)("link %# opens whole", async (hash, texts) => {
  const page = await visit(hash);
  for (const text of texts) await textOf(page.locator("main")).toContain(text);
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
});

test("a stored game is listed, and is played on with its bot", async () => {
  const page = await visit("#/");
  await page.evaluate((text) => localStorage.setItem("games:carcassonne:saved", text), SAVED_GAMES);
  await page.goto(`${page.url()}carcassonne?v=1&view=games`);
  await page.getByRole("button", { name: /^Åsa 8, Greedy bot 0/ }).click();
  await page.getByRole("heading", { name: "Åsa to play" }).waitFor();
  expect(await page.locator(".score").allTextContents()).toEqual(["8", "0"]);
  await button(page, "Next place").click();
  await button(page, "Place the tile").click();
  await expect
    .poll(async () => JSON.parse(await downloaded(page, "Save the record")).moves.length)
    .toBe(12);
});

const KEPT_WORK = `{"version":1,"past":[{"fields":{"redName":"Åsa","ends":"2-0"},"view":"game"}],"present":{"fields":{"redName":"Åsa","ends":"2-0 0-1"},"view":"game"},"future":[{"fields":{"redName":"Åsa","ends":"2-0 0-1 3-0"},"view":"game"}]}`;

test("stored work opens with its Undo and Redo", async () => {
  const page = await visit("#/");
  await page.evaluate((text) => {
    localStorage.setItem("games:work:curling:game", text);
    localStorage.setItem("games:view:curling", '"game"');
  }, KEPT_WORK);
  await page.goto(`${page.url()}curling`);
  await textOf(page.getByRole("status")).toContain("Åsa 2, Yellow 1");
  await button(page, "Redo").click();
  await textOf(page.getByRole("status")).toContain("Åsa 5, Yellow 1");
  await button(page, "Undo").dblclick();
  await textOf(page.getByRole("status")).toContain("Åsa 2, Yellow 0");
});

test("an address that holds the fields of several views opens each of them", async () => {
  const page = await visit(
    "#/curling?v=1&stones=0,0,Y&format=doubles&ends=0-2+3-0&powerPlayEnds=2",
  );
  await textOf(page.getByRole("status")).toContain("Yellow 1");
  await page.getByRole("radio", { name: "Keep a game" }).check();
  await textOf(page.locator("main")).toContain("powerPlayEnds: [2]");
});

test("a stored River game that names no start tile has 84 tiles, and its old link leads to it", async () => {
  const start = `{"format":"carcassonne-record","version":1,"players":2,"sets":["base","river"],"draws":"manual","moves":[{"tile":"river-02","x":1,"y":0,"rotation":0}]}`;
  const record = start.replace("]}", `,{"tile":"river-02","x":2,"y":0,"rotation":0}]}`);
  const page = await visit("#/");
  await page.evaluate(
    (text) => localStorage.setItem("games:carcassonne:saved", text),
    JSON.stringify([{ version: 1, record, seats: "", summary: "", savedAt: 1798180000000 }]),
  );
  await page.goto(`${page.url()}carcassonne?v=1&view=table&record=${start}`);
  await page.getByText("82 tiles left").waitFor();
  await button(page, "Go to move 2").click();
  await page.getByText("81 tiles left").waitFor();
});
