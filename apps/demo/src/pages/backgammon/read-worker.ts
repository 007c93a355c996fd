import { serve } from "../../work/serve";
import { READERS } from "./readers";
import { makeSeason, readSeasonFile } from "./season/make-season";

const api = { ...READERS, seasonFile: readSeasonFile, season: makeSeason };

export type ReadApi = typeof api;

serve(api);
