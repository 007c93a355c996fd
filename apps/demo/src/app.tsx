import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GAMES, type GameEntry } from "./games";
import { decodeLink, pathOf } from "./link/codec";
import { Home } from "./pages/home/page";
import { SITE } from "./site";
import { keepFocus } from "./ui/keep-focus";
import { Notice } from "./ui/notice";

interface View {
  readonly path: string;
  readonly game?: GameEntry;
  readonly content: ComponentChildren;
}

async function viewOf(hash: string, visit: number): Promise<View> {
  const path = pathOf(hash);
  const game = GAMES.find((entry) => entry.path === path);
  if (!game) {
    const problem = path ? `There is no page called “${path}”. These are the four:` : undefined;
    return { path, content: <Home problem={problem} /> };
  }
  try {
    const [{ Page }, link] = await Promise.all([game.load(), decodeLink(hash)]);
    return { path, game, content: <Page key={visit} link={link} /> };
  } catch {
    const content = (
      <Notice problem="This page could not be loaded. Check the connection, then reload." />
    );
    return { path, game, content };
  }
}

function useView(): View | undefined {
  const [view, setView] = useState<View>();
  useEffect(() => {
    let latest = 0;
    const follow = async () => {
      const visit = ++latest;
      const next = await viewOf(location.hash, visit);
      if (visit === latest) setView(next);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return view;
}

export function App() {
  const view = useView();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef<string | undefined>(undefined);

  useEffect(() => keepFocus(main.current!), []);
  useEffect(() => {
    if (!view) return;
    document.title = view.game ? `${view.game.name} · games` : "games";
    // As after a real page load, the keyboard and a screen reader start from the new content.
    if (shownPath.current !== undefined && shownPath.current !== view.path) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shownPath.current = view.path;
  }, [view]);

  return (
    <>
      <header class="site-header">
        <a class="brand" href="#/">
          <img src="./icon.svg" alt="" width="22" height="22" />
          <span>games</span>
        </a>
        <nav aria-label="Games">
          {GAMES.map(({ path, name }) => (
            <a
              key={path}
              href={`#/${path}`}
              aria-current={view?.path === path ? "page" : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {view?.content}
      </main>
      {SITE && (
        <footer class="site-footer">
          <a href={SITE.manual()}>Manual</a>
          <a href={SITE.manual("apps/demo")}>Help with this app</a>
          {SITE.repository && <a href={SITE.repository}>Repository</a>}
          <a href="./LICENSES.txt">Notices</a>
        </footer>
      )}
    </>
  );
}
