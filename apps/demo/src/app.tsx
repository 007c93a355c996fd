import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DOCUMENT_FILE } from "./documents/doc";
import { router } from "./documents/router";
import { Home } from "./pages/home/page";
import { Bar } from "./shell/bar";
import { Notices } from "./shell/notices";
import { OpenPage } from "./shell/open-page";
import { followDrops } from "./ui/drop";
import { keepFocus } from "./ui/keep-focus";

function takeDrop(files: File[]): void {
  if (files.every(({ name }) => DOCUMENT_FILE.test(name))) router.restore(files);
  else
    router.tell(
      "This view opens no files. Choose the view that is for this one, and drop it there.",
    );
}

export function App() {
  const [, redraw] = useState({});
  const main = useRef<HTMLElement>(null);
  router.onChange = () => redraw({});
  const { screen } = router;
  const game = screen?.game;

  useEffect(() => followDrops(takeDrop), []);
  useEffect(() => keepFocus(main.current!), []);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!screen) return;
    document.title = game ? `${game.name} · games` : "games";
    // As after a real page load, the keyboard and a screen reader start from the new content.
    if (!isFirst.current) main.current!.focus({ preventScroll: true });
    isFirst.current = false;
  }, [screen && game?.path, !screen]);

  return (
    <>
      {screen && <Bar screen={screen} />}
      <main ref={main} tabIndex={-1} aria-busy={router.isOnTheWay}>
        {screen && <Notices screen={screen} />}
        {screen?.desk ? (
          // No state of a view outlives its document.
          <OpenPage
            key={`${screen.key} ${screen.desk.doc.view}`}
            desk={screen.desk}
            module={screen.module}
          />
        ) : (
          screen && <Home />
        )}
      </main>
    </>
  );
}
