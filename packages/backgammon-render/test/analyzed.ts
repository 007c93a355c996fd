// Analysed samples in each program's form, written for these tests. The figures are invented.
import { parsePosition, toGnubgId } from "../src/index";

const OPENING_BOARD = "-b----E-C---eE---c-e----B-";

const BOARD = ` +13-14-15-16-17-18------19-20-21-22-23-24-+
 |                  |BAR|                  |
 +12-11-10--9--8--7-------6--5--4--3--2--1-+`;

export const XG_PLAY = `XGID=${OPENING_BOARD}:0:0:1:31:0:0:0:7:10

X:Ann Lee   O:Bo
Score is X:0 O:0 7 pt.(s) match.
${BOARD}
Pip count  X: 167  O: 167 X-O: 0-0/7
Cube: 1
X to play 31

    1. XG Roller++ 8/5 6/5                      eq:+0.160
      Player:   55.20% (G:17.30% B:0.80%)
      Opponent: 44.80% (G:11.90% B:0.50%)

    2. 3-ply       24/23 13/10                  eq:-0.011 (-0.170)
      Player:   49.70% (G:13.60% B:0.60%)
      Opponent: 50.30% (G:13.90% B:0.70%)

Make the five point.

eXtreme Gammon Version: 2.10, MET: Kazaross XG2
`;

export const XG_CUBE = `XGID=${OPENING_BOARD}:0:0:1:00:0:0:0:7:10

X:Ann Lee   O:Bo
${BOARD}
X on roll, cube action

Analyzed in 4-ply
Player Winning Chances:   70.00% (G:20.00% B:1.00%)
Opponent Winning Chances: 30.00% (G:6.00% B:0.20%)

Cubeless Equities: No Double=+0.548, Double=+1.100

Cubeful Equities:
       No double:     +0.700 (-0.100)
       Double/Take:   +0.800
       Double/Pass:   +1.000 (+0.200)

Best Cube action: Double / Take
Percentage of wrong pass needed to make the double decision right: 13.4%
`;

export const BGBLITZ_CUBE = `${BOARD.replace("-+", "-+   O: Green  167")}   X: Red  167

 Position-ID: 4HPwATDgc/ABMA    Match-ID: cAngAAAAAAAE
 XGID=${OPENING_BOARD}:0:0:1:00:0:0:0:7:10

              Wins  G+BG  BG
 Green        30.0  6.0   0.2
 Red          70.0  20.0  1.0
 Equity (cubeful)    :  0.550

 Cube Action:          :  Double / Take        EMG
 Double / Take         :  0.550   ( 0.000)      0.800   ( 0.000)
 No Double             :  0.544   (-0.006)      0.700   (-0.100)
 Double / Pass         :  0.563   ( 0.013)      1.000   ( 0.200)
`;

const gnubgBoard = (positionId, matchId) => `
 GNU Backgammon  Position ID: ${positionId}
                 Match ID   : ${matchId}
${BOARD.replace("-+", "-+     O: Ann")}     X: Bo
Pip counts: O 167, X 167
`;

/** Ann makes a small error, Bo doubles wrongly, and Ann drops wrongly. */
export const GNUBG_TEXT = `The score (after 0 games) is: Ann 0, Bo 0

Match Information:
Date: 03/04/25
Event: Club night
Place: The Crown

Move number 1:  Ann to play 31
${gnubgBoard("4HPwATDgc/ABMA", "MIAFAAAAAAAE")}
* Ann moves 24/20

Rolled 31 (+0.160):
     1. Cubeful 2-ply    8/5 6/5                      Eq.: +0.160
       0.552 0.173 0.008 - 0.448 0.119 0.005
*    2. Cubeful 2-ply    24/20                        Eq.: +0.110 (-0.050)
       0.500 0.120 0.005 - 0.500 0.130 0.005

Annotation:
Too quiet.

Move number 2:  Bo on roll, cube decision?
${gnubgBoard("4HPwASHgc/ABMA", "cAkAAAAAAAAE")}
* Bo doubles

Cube analysis
2-ply cubeless equity +0.010
  0.500 0.130 0.005 - 0.500 0.120 0.005
Cubeful equities:
1. No double           +0.100
2. Double, pass        +1.000  (+0.900)
3. Double, take        -0.200  (-0.300)
Proper cube action: No double, take (25.0%)
Move number 3:  Bo doubles to 2
${gnubgBoard("4HPwASHgc/ABMA", "cBEAAAAAAAAE")}
* Ann rejects

Alert: wrong pass (-1.200)!
Cube analysis
2-ply cubeless equity -0.010
  0.500 0.120 0.005 - 0.500 0.130 0.005
Cubeful equities:
1. No double           -0.100
2. Double, pass        -1.000  (-0.900)
3. Double, take        +0.200  (+0.300)
Proper cube action: No double, take (25.0%)
Bo wins 1 point

Game statistics for game 1
`;

/** The same export at another score. */
export function gnubgText({ matchLength, score }) {
  const heading = `Ann ${score.top}, Bo ${score.bottom} (match to ${matchLength} points)`;
  return GNUBG_TEXT.replace("Ann 0, Bo 0", heading).replace(/(?<=Match ID +: )\S+/g, (id) =>
    toGnubgId({ ...parsePosition(`4HPwATDgc/ABMA:${id}`), matchLength, score }).slice(-12),
  );
}

const EVALUATED = "2C 0 1 0.000000 1";
const cubeOf = (noDouble, take) =>
  `DA[E ver 3 2C 1 0.000000 1 0.5 0.13 0.005 0.12 0.005 0.01 ${noDouble} 0.5 0.13 0.005 0.12 0.005 0.01 ${take}]`;

/** The same game as GNUBG_TEXT. In a match, the cube's figures are match winning chances. */
export function gnubgSgf({ length = 0, ws = 0, bs = 0, noDouble = 0.1, take = -0.2 } = {}) {
  return `(;FF[4]GM[6]MI[length:${length}][game:0][ws:${ws}][bs:${bs}]PW[Ann]PB[Bo]DT[2025-03-04]EV[Club night]PC[The Crown]RE[B+1]
;W[31xuut]A[1][hefe E ver 3 0.552 0.173 0.008 0.119 0.005 0.16 ${EVALUATED}][xuut E ver 3 0.5 0.12 0.005 0.13 0.005 0.11 ${EVALUATED}]C[Too quiet.]
;B[double]${cubeOf(noDouble, take)}
;W[drop]${cubeOf(noDouble, take)})`;
}
