import { defineConfig } from "vite";
import { viteNotices, workerNotices } from "../../tools/build/notices.ts";
import { embedScript } from "./build/embed-script.ts";
import { helpPages } from "./build/help-pages.ts";
import { homePictures } from "./build/home-pictures.ts";
import { offline, WORKBOX } from "./build/offline.ts";

export default defineConfig({
  // Relative addresses, so that the site works under any path.
  base: "./",
  plugins: [homePictures(), helpPages(), embedScript(), offline(), viteNotices([WORKBOX])],
  worker: { format: "es", plugins: () => [workerNotices] },
});
