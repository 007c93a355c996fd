import { createRequire } from "node:module";
import { VitePWA } from "vite-plugin-pwa";

/** A file of Workbox, whose code the service worker is made of. */
export const WORKBOX = createRequire(import.meta.resolve("vite-plugin-pwa")).resolve(
  "workbox-window",
);

// Only the backgammon engine and the PDF reader are larger, and most visitors use neither.
const LARGEST_FETCHED_AHEAD = 700_000;

/** Makes the app installable. It fetches its files after a first visit, and the heavy ones when used. */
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
      manifestTransforms: [
        (files) => ({ manifest: files.filter(({ size }) => size <= LARGEST_FETCHED_AHEAD) }),
      ],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      runtimeCaching: [
        {
          urlPattern: ({ url, sameOrigin }) =>
            sameOrigin && url.pathname.includes("/assets/") && !url.pathname.includes("/manual/"),
          handler: "CacheFirst",
          // Those of earlier versions give way.
          options: { cacheName: "heavy", expiration: { maxEntries: 6 } },
        },
      ],
      clientsClaim: true,
      // The pages are all one file, and any other address on the site is a file of its own.
      navigateFallback: null,
    },
  });
}
