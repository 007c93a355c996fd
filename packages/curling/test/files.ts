// The same end, and the same game, in the forms that people keep them in.
export const END_FILES = {
  csv: "x,y,team\n20,10,R\n25,-22,Y\n",
  bare: "20,10,red\n25,-22,YELLOW",
  spaces: "20 10 r\n25 -22 y\n",
  "team first": "R\t20\t10\nY\t25\t-22\n",
  spreadsheet:
    "\ufeffEnd 3\r\n\r\nNote;Colour;Y (cm);X (cm);Team\r\na;Red;25,4;50,8;SWE\r\n;;;;\r\nb;Yellow;−55,88;63,5;CAN\r\n",
  metres: "x_m,y_m,team\n0.508,0.254,R\n0.635,-0.5588,Y\n",
  tuples: "[(20.0, 10.0, 'R'), (25., -22, \"Y\"),]",
  script: "# the third end\nstones = [\n  (20, 10, 'R'),  # shot\n  (+25, -22, ‘Y’),\n]\n",
  "bare tuples": "(20, 10, 'R'),\n(25, -22, 'Y')\n",
  fenced: '```json\n// exported\n[[20,10,"R"],[25,-22,"Y"]]\n```',
  lists: '[[20,10,"R"],[25,-22,"yellow"]]',
  objects: '[{"x":0.508,"y":0.254,"team":"red"},{"x":0.635,"y":-0.5588,"team":"yellow"}]',
  wrapped: '{"stones":[{"X":0.508,"Y":0.254,"color":"R"},{"x":0.635,"y":-0.5588,"team":"Y"}]}',
};

export const DIGITAL_CURLING_STATE = JSON.stringify({
  stones: {
    team0: [null, { position: { x: 0.1, y: 38.4 }, angle: 0 }, ...new Array(6).fill(null)],
    team1: new Array(8).fill(null),
  },
  end: 0,
  shot: 3,
  hammer: "team1",
});

export const DIGITAL_CURLING_SHOT =
  '{"type":"shot","velocity":{"x":0.1317,"y":2.3997},"rotation":"ccw"}';

export const CURLING_IO_EVENT = {
  number_of_ends: 8,
  top_rock: "red",
  bot_rock: "yellow",
  teams: [
    { id: 1, name: "Ash Lake" },
    { id: 2, name: "Birch 2" },
  ],
  stages: [
    {
      games: [
        {
          id: "a1",
          name: "Final",
          state: "complete",
          game_positions: [
            {
              team_id: 1,
              top_rock: true,
              first_hammer: true,
              end_scores: [0, 2, 0, 0, 1, 0, 3],
              score: 6,
            },
            {
              team_id: 2,
              top_rock: false,
              first_hammer: false,
              end_scores: [0, 0, 1, 1, 0, 1, 0],
              score: 3,
            },
          ],
        },
      ],
    },
  ],
};

export const GAME = {
  format: "team",
  scheduledEnds: 8,
  firstHammer: "red",
  names: { red: "Ash Lake", yellow: "Birch 2" },
  ends: [
    [0, 0],
    [2, 0],
    [0, 1],
    [0, 1],
    [1, 0],
    [0, 1],
    [3, 0],
    ["X", "X"],
  ],
};

const tabs = (text) => text.replaceAll("|", "\t");

export const GAME_FILES = {
  pasted:
    "Sheet B  LSFE  1 2 3 4 5 6 7 8  Total\nAsh Lake  *  0 2 0 0 1 0 3 X  6\nBirch 2      0 0 1 1 0 1 0 X  3\n",
  "pasted with an unused extra end":
    "Draw 1, 9:00\nSheet 1 1 2 3 4 5 6 7 8 9 Final\nAsh Lake 🔨 0 2 0 0 1 0 3 X 6\nBirch 2 0 0 1 1 0 1 0 X 3",
  "no header": "Ash Lake* 0 2 0 0 1 0 3 X 6\nBirch 2 0 0 1 1 0 1 0 X 3",
  "no header or totals": "*Ash Lake,0,2,0,0,1,0,3,X\nBirch 2,0,0,1,1,0,1,0,X",
  semicolons:
    "Team;1;2;3;4;5;6;7;8;EE;Final\nAsh Lake*;0;2;0;0;1;0;3;x;;6\nBirch 2;0;0;1;1;0;1;0;x;;3\n",
  "web table": tabs(
    "Sheet B|1|2|3|4|5|6|7|8|Final\n Ash Lake Hammer|0|2|0|0|1|0|3|X|6\n Birch 2|0|0|1|1|0|1|0|X|3",
  ),
  "header that lost cells": tabs(
    "1|2|3|4|5|6|7|8|Total\nAsh Lake|*|0|2|0|0|1|0|3|X|6\nBirch 2||0|0|1|1|0|1|0|X|3",
  ),
  "row that lost a cell": tabs(
    "Team|LSFE|1|2|3|4|5|6|7|8|Total\nAsh Lake|*|0|2|0|0|1|0|3|X|6\nBirch 2|0|0|1|1|0|1|0|X|3",
  ),
  "tabs and spaces": tabs(
    "Team|1 2 3 4 5 6 7 8|Total\nAsh Lake*|0 2 0 0 1 0 3 X|6\nBirch 2|0 0 1 1 0 1 0 X|3",
  ),
  markdown:
    "| Team | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | T |\n|---|-|-|-|-|-|-|-|-|-|\n| Ash Lake * | 0 | 2 | 0 | 0 | 1 | 0 | 3 | X | 6 |\n| Birch 2 | 0 | 0 | 1 | 1 | 0 | 1 | 0 | X | 3 |",
  "other columns, yellow first":
    "Colour,Total,Team,Hammer,End 1,End 2,End 3,End 4,End 5,End 6,End 7,End 8,LSD\nyellow,3,Birch 2,no,0,0,1,1,0,1,0,X,80.1\nred,6,Ash Lake,yes,0,2,0,0,1,0,3,X,12.5",
  "curling.io": JSON.stringify(CURLING_IO_EVENT),
  json: JSON.stringify(GAME),
};
