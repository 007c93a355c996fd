import { useEffect, useState } from "preact/hooks";
import documents from "../../docs/documents.md";
import type { GameEntry } from "../games";
import { Dialog } from "../ui/dialog";

/** The manual's pages for this game and for documents. They are ours, so they are safe as markup. */
export function Help({ game, onClose }: { game: GameEntry | undefined; onClose(): void }) {
  const [own, setOwn] = useState("");
  useEffect(() => void game?.help().then((page) => setOwn(page.default)), [game]);
  return (
    <Dialog title={game ? `Help with ${game.name}` : "Help"} shape="tall" onClose={onClose}>
      <div class="help stack" dangerouslySetInnerHTML={{ __html: own + documents }} />
    </Dialog>
  );
}
