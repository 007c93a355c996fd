// The rules of play in their plainest form: every order of every step, then the longest plays.

function stepsOf({ own, other }, die) {
  const points = Object.keys(own).map(Number);
  const rearmost = Math.max(...points);
  return points
    .filter((from) => rearmost < 25 || from === 25)
    .filter((from) => {
      if (from > die) return (other[25 - (from - die)] ?? 0) < 2;
      return rearmost <= 6 && (from === die || from === rearmost);
    })
    .map((from) => [from, Math.max(from - die, 0)]);
}

function add(side, point, checkers) {
  const { [point]: count = 0, ...rest } = side;
  return point > 0 && count + checkers > 0 ? { ...rest, [point]: count + checkers } : rest;
}

function after({ own, other }, [from, to]) {
  const isHit = to > 0 && other[25 - to] === 1;
  return {
    own: add(add(own, from, -1), to, 1),
    other: isHit ? add(add(other, 25 - to, -1), 25, 1) : other,
  };
}

function sequences(board, dice) {
  const longer = [...new Set(dice)].flatMap((die) =>
    stepsOf(board, die).flatMap((step) =>
      sequences(after(board, step), dice.toSpliced(dice.indexOf(die), 1)).map((rest) => ({
        board: rest.board,
        steps: [step, ...rest.steps],
        pips: die + rest.pips,
      })),
    ),
  );
  return longer.length > 0 ? longer : [{ board, steps: [], pips: 0 }];
}

/** Each legal sequence, written a die at a time, with the checkers that it leaves. */
export function plainPlays({ checkers, turn, dice: [first, second] }) {
  const opponent = turn === "top" ? "bottom" : "top";
  const dice = first === second ? [first, first, first, first] : [first, second];
  const all = sequences({ own: checkers[turn], other: checkers[opponent] }, dice);
  // The most pips means the most dice, and of one die the larger.
  const most = all.reduce((max, { pips }) => Math.max(max, pips), 0);
  return all
    .filter(({ pips }) => pips === most && pips > 0)
    .map(({ board, steps }) => ({
      play: steps.map((step) => step.join("/")).join(" "),
      checkers: { [turn]: board.own, [opponent]: board.other },
    }));
}
