/** What breaks the rule of one screen. It runs in the page. */
export function faultsOfStage(hasBoard) {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const part of all(".bar, .stage, .stage-score, .stage-actions, .stage-page, .panel")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} is too wide`);
  }
  const fixed = ".bar > *, .stage-score, .stage-actions button";
  for (const part of all(
    hasBoard ? `${fixed}, .stage-board, .stage-line, .stage-controls` : fixed,
  )) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
      faults.push(`off the screen: ${part.outerHTML.slice(0, 80)}`);
    }
  }
  for (const one of all(".stage-actions button")) {
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`cut short: ${one.textContent}`);
  }
  if (!hasBoard) return faults;
  if (!all(".stage-score")[0]?.textContent) faults.push("no score");
  if (all(".stage-actions button:not(.panel-switch)").length === 0) faults.push("no action");
  const board = all(".stage-board :is(.fitted, .filling)")[0]?.getBoundingClientRect();
  if (!board) faults.push("no board");
  else if (board.height < innerHeight / 2 && board.width < innerWidth - 1) {
    faults.push(`the board is only ${Math.round(board.width)} × ${Math.round(board.height)}`);
  }
  return faults;
}
