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

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  first: { hash: "#/carcassonne", shows: "", hasBoard: true },
};
