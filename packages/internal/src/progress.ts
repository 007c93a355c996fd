/**
 * Called as long work goes on. Only the ratio `done / total`, from 0 to 1, is promised: the unit of
 * the two numbers may change between releases.
 */
export type OnProgress = (done: number, total: number) => void;
