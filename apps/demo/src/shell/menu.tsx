import { useState } from "preact/hooks";
import type { Desk } from "../documents/desk";
import { useForm } from "../documents/form";
import { firstViewOf } from "../documents/page-spec";
import { router, type Screen } from "../documents/router";
import { GAMES } from "../games";
import { SITE } from "../site";
import { Button, CopyButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { grouped } from "../ui/format";
import { Notice } from "../ui/notice";
import { DocumentList } from "./document-list";
import { Help } from "./help";

export interface MenuProps {
  readonly screen: Screen;
  onClose(): void;
}

// What most chat programs take as one message.
const LONGEST_SAFE_LINK = 4000;

function OpenDocument({ desk, onClose }: { desk: Desk; onClose(): void }) {
  const { spec, doc } = desk;
  const form = useForm(desk);
  const [length, setLength] = useState(0);
  async function link() {
    const address = await form.link();
    setLength(address.length);
    return address;
  }
  function leaveFor(kind: string, which: "fresh" | "example") {
    onClose();
    const view = firstViewOf(spec, kind);
    router.go(doc.page, async (finder) => ({ doc: finder[which](view) }));
  }
  const tooLong = `This link has ${grouped(length)} characters, which a chat or mail program may cut short. A file is safer.`;
  return (
    <>
      <div class="row">
        <CopyButton text={link}>Copy link</CopyButton>
        {spec.kinds[doc.kind]!.example && (
          <Button onClick={() => leaveFor(doc.kind, "example")}>See an example</Button>
        )}
        <Notice warnings={length > LONGEST_SAFE_LINK ? [{ message: tooLong }] : []} />
      </div>
      <h3>New</h3>
      <div class="row">
        {Object.entries(spec.kinds).map(
          ([kind, { label }]) =>
            !spec.views[firstViewOf(spec, kind)]!.isUnlisted && (
              <Button
                key={kind}
                label={`New ${label.toLowerCase()}`}
                onClick={() => leaveFor(kind, "fresh")}
              >
                {label}
              </Button>
            ),
        )}
      </div>
    </>
  );
}

/** The other pages, and the list of documents, which is the same on all of them. */
export function Menu({ screen, onClose }: MenuProps) {
  const [isHelping, setHelping] = useState(false);
  if (isHelping) return <Help game={screen.game} onClose={onClose} />;
  return (
    <Dialog title="games" shape="drawer" onClose={onClose}>
      <nav class="game-links" aria-label="Games">
        {GAMES.map(({ path, name }) => (
          <a
            key={path}
            href={`#/${path}`}
            aria-current={screen.game?.path === path ? "page" : undefined}
            onClick={onClose}
          >
            {name}
          </a>
        ))}
      </nav>
      <div class="row">
        <Button onClick={() => setHelping(true)}>Help</Button>
        {/* biome-ignore lint/a11y/useValidAnchor: it is a link, which also closes the menu */}
        <a href="#/" onClick={onClose}>
          Home
        </a>
        {SITE && <a href={SITE.manual()}>Manual</a>}
      </div>
      {screen.desk && <OpenDocument desk={screen.desk} onClose={onClose} />}
      <DocumentList open={screen.desk?.doc} onLeave={onClose} />
    </Dialog>
  );
}
