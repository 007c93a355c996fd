import * as backgammon from "./backgammon";
import * as carcassonne from "./carcassonne";
import * as curling from "./curling";
import * as scoreFinder from "./score-finder";

export const PAGES = { curling, backgammon, carcassonne, "score-finder": scoreFinder };
