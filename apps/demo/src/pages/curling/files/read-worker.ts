import { serve } from "../../../work/serve";
import { OPENERS } from "./openers";
import { READERS } from "./readers";

const api = { ...READERS, ...OPENERS };

export type ReadApi = typeof api;

serve(api);
