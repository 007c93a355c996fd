import { serve } from "../../work/serve";
import { READERS } from "./readers";

serve(READERS);
