// A move of the tile in hand as one small integer: its cell, its rotation and a choice. A choice is
// 0 for nothing; or which figure goes on which part of the tile; or, with no part, which of the
// expansions' actions is taken instead.

export enum Code {
  noFigure = 0,
  discard = -1,
}

export const choiceOf = (figure: number, part: number) => (figure << 5) | (part + 1);
export const figureIn = (choice: number) => choice >> 5;
export const partIn = (choice: number) => (choice & 31) - 1;

export const choiceOfAction = (action: number) => (action + 1) << 5;
export const putsFigure = (choice: number) => (choice & 31) !== 0;
export const actionIn = (choice: number) => (choice >> 5) - 1;

export const codeOf = (cell: number, rotation: number, choice: number) =>
  (cell << 10) | (rotation << 8) | choice;
export const cellIn = (code: number) => code >> 10;
export const rotationIn = (code: number) => (code >> 8) & 3;
export const placementIn = (code: number) => code & ~255;
export const choiceIn = (code: number) => code & 255;
