// Plugins that turn a fenced `backgammon` block into inline SVG when a site is built.
export { markdownItBackgammon } from "./markdown/markdown-it";
export { remarkBackgammon } from "./markdown/remark";
