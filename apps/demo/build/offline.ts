import { createRequire } from "node:module";
import { VitePWA } from "vite-plugin-pwa";

/** A file of Workbox, whose code the service worker is made of. */
export const WORKBOX = createRequire(import.meta.resolve("vite-plugin-pwa")).resolve(
  "workbox-window",
);

/** Makes the app installable, and has it fetch all its files in the background after a first visit. */
export function offline() {
  return VitePWA({
    injectRegister: "inline",
    // A new version waits until every tab of the old one is closed, so nothing reloads under a game.
    registerType: "prompt",
    manifest: {
      name: "games",
      short_name: "games",
      description: "Tools for curling, backgammon, Carcassonne and shooting scorecards",
      background_color: "#f6f2e8",
      theme_color: "#f6f2e8",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
      })),
    },
    workbox: {
      globPatterns: ["index.html", "icon.svg", "assets/*"],
      clientsClaim: true,
      // The pages are all one file, and any other address on the site is a file of its own.
      navigateFallback: null,
    },
  });
}
