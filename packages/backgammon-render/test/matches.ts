// One short match, written for these tests in both formats.

export const MAT = `; [Event "Club night"]

 3 point match

 Game 1
 Ann Lee : 0                    Bo,1615 : 0
  1)                             31: 8/5 6/5
  2) 63: 24/18 18/15             43: 13/10 24/20
  3) 65:                          Doubles => 2
  4)  Takes                      61: 20/14 14/13
                                  Wins 2 points

 Game 2
 Ann Lee : 0                    Bo,1615 : 2
  1) 42: 8/4 6/4                 21: 13/11 6/5
      Wins 1 point

 Game 3
 Ann Lee : 1                    Bo,1615 : 2
  1) 65: 24/13                   21: 13/11 6/5
  2)  Doubles => 2                Drops
      Wins 1 point
`;

export const SGF = `(;FF[4]GM[6]MI[length:3][game:0][ws:0][bs:0]PW[Ann Lee]PB[Bo]EV[Club night]RU[Crawford]RE[B+2R]
;B[31qtst]LU[0.2]C[a comment with \\] and (;B[11\\])
over two lines]
;W[63xrro]
;B[43loae]
;W[65]
;B[double]
;W[take]
(;B[61ekkl])(;B[61lrqr]))
(;FF[4]GM[6]MI[length:3][game:1][ws:0][bs:2]PW[Ann Lee]PB[Bo]RU[Crawford:CrawfordGame]RE[W+1R]
;W[42hdfd];B[21lnst])
(;FF[4]GM[6]MI[length:3][game:2][ws:1][bs:2]PW[Ann Lee]PB[Bo]RU[Crawford]RE[W+1]
;W[65xrrm];B[21lnst];W[double];B[drop])
`;

/** A .mat file of one game. A row is its text, or a pair of columns. */
export function matWith(rows, { length = 7, head = "", players = "Ann : 0     Bo : 0" } = {}) {
  const lines = rows.map((row, index) =>
    typeof row === "string" ? row : `  ${index + 1}) ${row[0].padEnd(27)} ${row[1] ?? ""}`,
  );
  return `${head}\n ${length} point match\n Game 1\n ${players}\n${lines.join("\n")}\n`;
}

const OPENINGS = ["31: 8/5 6/5", "42: 8/4 6/4"];
const BEAVER = ["Doubles => 2", "Beavers => 4"];

/** Files, by what is unusual in them, that a writer has to keep. */
export const ODD_MATCHES = [
  ["SGF", SGF],
  [
    "tags",
    matWith([OPENINGS], {
      head: '; [Site "A \\"B\\""]\n; [EventDate "2024.02.29"]\n; [Player 1 Elo "1600"]',
    }),
  ],
  [
    "a raccoon",
    matWith([OPENINGS, BEAVER, ["Raccoons => 8"], ["21: 13/10"]], {
      length: 0,
      head: '; [Jacoby "On"]',
    }),
  ],
  ["a dropped beaver", matWith([OPENINGS, BEAVER, ["Drops", "Wins 2 points"]], { length: 0 })],
  [
    "beavers and a limit",
    matWith([OPENINGS], { length: 0, head: '; [Beaver "On"]\n; [CubeLimit "4"]' }),
  ],
  ["a double that waits", matWith([OPENINGS, ["Doubles => 2"]])],
  ["illegal plays", matWith([["31: 13/7", "61: 24/18 13/8"], ["21: bar/22"]])],
  ["a play of five steps", matWith([["11: 6/5(3) 8/7(2)", "42: 8/4 6/4"]])],
  ["a roll not played", matWith([OPENINGS, ["65: ???", "Wins 1 point"]])],
  ["two rolls in a row", matWith([["31: 8/5 6/5"], ["42: 8/4 6/4"]])],
  ["Nackgammon", matWith([OPENINGS], { head: '; [Variation "NackGammon"]' })],
  [
    "no Crawford rule",
    matWith([OPENINGS], { players: "A : 6   B : 0", head: '; [Crawford "Off"]' }),
  ],
  [
    "a set position",
    "(;GM[6]PW[A]PB[B];AE[a:y]AW[a][c][y]AB[x][p];PL[B];CV[4];CP[w];B[21prrs];AW[f];W[65yssn])",
  ],
];
