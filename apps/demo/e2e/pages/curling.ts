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
    ["End 1, stone 2: your throw", "Out-turn, tee-line weight", "Yellow lies 1"],
  ],
  [
    "#/curling?v=1&view=review&logGame=1&logSkill=club&shot=2&officialScore=end,Ash,Birch%0A1,1,0&shotLog=shot,x_m,y_m,team%0A1,0,-3,Y%0A2,0,-3,Y%0A2,1.5,1,R",
    ["End 1, shot 2, Ash: draw", "club players"],
  ],
];

/** Every view, and each state that has a layout of its own. */
export const SCREENS = {
  first: { hash: "#/curling", shows: "", hasBoard: true },
};
