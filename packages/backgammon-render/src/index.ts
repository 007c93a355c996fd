export { InputError } from "@games/internal";
export { type BoardOptions, renderBoard } from "./render/classic-board";
