import { markdownItBackgammon } from "@games/backgammon-render/markdown";
import { defineConfig } from "vitepress";
import { viteNotices } from "../../tools/build/notices";
import { findRepository } from "../../tools/repository";
import { sidebar } from "../pages";
import { STAND_IN } from "../relocate";

const repository = findRepository();

/** As GitHub names a heading, so that one link serves in both places. */
const slugify = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

export default defineConfig({
  title: "games",
  description: "The manual of four libraries: curling, backgammon, Carcassonne and scorecards",
  lang: "en-GB",
  base: STAND_IN,
  srcDir: ".pages",
  cacheDir: "node_modules/.vitepress",
  head: [["link", { rel: "icon", href: `${STAND_IN}../icon.svg` }]],
  markdown: {
    anchor: { slugify },
    // Braces at the end of a line are code here, and no attributes.
    attrs: { disable: true },
    theme: { light: "github-light-high-contrast", dark: "github-dark-high-contrast" },
    config(markdown) {
      markdownItBackgammon(markdown);
      // Vue would take the double braces of a wiki's template for its own.
      markdown.renderer.rules.code_inline = (tokens, at) =>
        `<code v-pre>${markdown.utils.escapeHtml(tokens[at]!.content)}</code>`;
    },
  },
  vite: { plugins: [viteNotices()], build: { chunkSizeWarningLimit: 2000 } },
  themeConfig: {
    search: { provider: "local" },
    outline: [2, 3],
    nav: [
      { text: "Web app", link: "/../", target: "_self", noIcon: true },
      ...(repository ? [{ text: "Repository", link: repository.url }] : []),
    ],
    sidebar: sidebar(),
  },
});
