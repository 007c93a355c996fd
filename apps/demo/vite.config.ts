import { defineConfig } from "vite";
import { embedScript } from "./build/embed-script.ts";
import { homePictures } from "./build/home-pictures.ts";

export default defineConfig({
  // Relative addresses, so that the site works under any path.
  base: "./",
  plugins: [homePictures(), embedScript()],
  worker: { format: "es" },
});
