import { onContentUpdated, type Theme, withBase } from "vitepress";
import theme from "vitepress/theme-without-fonts";
import { defineComponent, h } from "vue";
import "./manual.css";

/** The pages write `SITE` for the site's address, which only the browser knows. */
function fillInAddress(): void {
  const address = new URL(withBase("/../"), location.href).href;
  for (const text of document.querySelectorAll(".language-text .line > span, p > code")) {
    if (!/(^| )SITE(\/|$)/.test(text.textContent ?? "")) continue;
    text.textContent = text.textContent!.replace(/SITE\/?/, () => address);
    text.classList.add("address");
  }
}

const Layout = defineComponent(() => {
  onContentUpdated(fillInAddress);
  return () => h(theme.Layout);
});

export default { extends: theme, Layout } satisfies Theme;
