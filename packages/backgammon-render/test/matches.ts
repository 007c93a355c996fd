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
