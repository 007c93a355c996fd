import { Game, greedyBot } from "@games/carcassonne";

const PACKED_RECORD =
  "eJyNkl9PwjAUxb-KOc93yTYSH_qmCAriPxQwMTyUURMiW0m7EAnZo5_ML2ZaLtjp_PO09fb-7jmn7RbP2uSyhEAmTSat1UWhIqMybeYgrJWxC11AJITVUm6UsRApwarSQjxhJq3ClFDIXPnC-5uVIJwbpeabo5ku3W6u1353i3KxVBAYgfAKESWEDURMMLqUpReKCXalnaFhgooOyPUOiT2RhER6INo1YrwjGjSSoOuiZiVKfuob1vvS_zi4Cj2nzSnbcUh0WCVtcvN7zqj1R4LL0E29rfU5uoXvodOGIzwQ3WNUU8JcZS_uAbgEA5A_V6d4AkIf5K_cOb0F4Yzrbu3O6NS9GK5PQP6u73h9A_I2HP_AvQNmOzxvwv97dvJFz30fQeixp3ue0-G-fjBzzLURa7c5S5drvYDvenZafQDp19nc";

/** People keep these links for good: never change or remove one. Beside each is what it must show. */
export const OLD_LINKS = [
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
    "#/carcassonne?v=1&view=games&players=person,expert-1,expert&names=Ann%0ABo&sets=river,abbot&rules=no-farmers&seed=3",
    ["Start a game", "Name 3"],
  ],
  [
    `#/carcassonne?v=1&view=table&record={"format":"carcassonne-record","version":1,"players":2,"sets":["base"],"draws":"manual","moves":[{"tile":"E","x":0,"y":1,"rotation":2,"spot":"C2"}]}`,
    ["Player 1 +4", "Which tile was drawn?"],
  ],
];

const EVERY_BOX = ["base", "river", "abbot", "inns-cathedrals", "traders-builders"];
const SIX = [
  "Bartholomew Fitzgerald-Ash",
  "Åsa",
  "Maximiliane",
  "山田 太郎",
  "Player 5",
  "Level 3 bot",
];

function linkAfter(moves, options, fields = {}, change = (game) => game) {
  const game = new Game({ seed: 7, names: ["Ann", "Bo"], ...options });
  const bot = greedyBot({ seed: 1 });
  while (!game.isOver && game.moves.length < moves) game.play(bot.chooseMove(game.view()));
  const record = JSON.stringify(change(game).toRecord());
  return `#/carcassonne?${new URLSearchParams({ v: "1", record, ...fields })}`;
}

function resigned(game) {
  game.resign(2);
  return game;
}

const tap = (name) => (page) => page.getByRole("button", { name, exact: true }).tap();

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  example: { hash: "#/carcassonne", shows: "You to play", hasBoard: true },
  setup: { hash: "#/carcassonne?v=1&view=games", shows: "Start a game", hasBoard: false },
  hint: {
    hash: linkAfter(40, {}, {}, (game) => game.view()),
    prepare: tap("Hint"),
    shows: "Hint 1 of",
    hasBoard: true,
  },
  "six players": {
    hash: linkAfter(50, { names: SIX, sets: EVERY_BOX }, {}, resigned),
    prepare: tap("Next place"),
    shows: "Maximiliane (resigned)",
    hasBoard: true,
  },
  "game over": { hash: linkAfter(71), shows: "Rematch", hasBoard: true },
  table: { hash: OLD_LINKS[4][0], shows: "Which tile was drawn?", hasBoard: true },
  review: {
    hash: linkAfter(10, {}, { view: "review", move: "costliest" }),
    shows: "Cost most",
    hasBoard: true,
  },
};
