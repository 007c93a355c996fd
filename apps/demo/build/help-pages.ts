import { marked } from "marked";
import type { Plugin } from "vite";

/** A page of the manual is imported as its HTML, so that Help is in the app and works offline. */
export function helpPages(): Plugin {
  return {
    name: "help-pages",
    transform: {
      filter: { id: /\.md$/ },
      handler(markdown) {
        // The dialog has the title.
        const html = marked(markdown.replace(/^# .*/, ""), { async: false });
        return { code: `export default ${JSON.stringify(html)};`, moduleType: "js" };
      },
    },
  };
}
