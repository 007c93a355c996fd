import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../documents/desk";
import { type Form, useForm } from "../documents/form";
import { router, type Screen } from "../documents/router";
import { shelf } from "../documents/shelf";
import { Button } from "../ui/buttons";
import { Segments, Select } from "../ui/fields";
import { Icon } from "../ui/icon";
import { useMedia } from "../ui/use-media";
import type { MenuProps } from "./menu";

/** A text field keeps the browser's own keys, whose changes are steps like any others. */
function useUndoKeys({ undo, redo }: Form<string>) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if ((event.target as Element).closest("input[type=text], textarea, dialog")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}

function PageControls({ desk }: { desk: Desk }) {
  const form = useForm(desk);
  const { view, undo, redo } = form;
  const hasRoom = useMedia("(width >= 64rem)");
  useUndoKeys(form);
  const listed = Object.entries(desk.spec.views).filter(
    ([name, { isUnlisted }]) => !isUnlisted || name === view,
  );
  const choice = {
    label: "View",
    options: Object.fromEntries(listed.map(([name, { label }]) => [name, label])),
    value: view,
    onChange: form.show,
  };
  return (
    <>
      {hasRoom ? <Segments tabs {...choice} /> : <Select bare {...choice} />}
      <span class="document-name">{desk.doc.name}</span>
      <Button label="Undo" disabled={!undo} onClick={() => undo?.()}>
        <Icon name="undo" />
      </Button>
      <Button label="Redo" disabled={!redo} onClick={() => redo?.()}>
        <Icon name="redo" />
      </Button>
    </>
  );
}

/** The one row of navigation. */
export function Bar({ screen }: { screen: Screen }) {
  const [menu, setMenu] = useState<{ Menu: ComponentType<MenuProps> }>();
  const openMenu = () =>
    import("./menu").then(
      ({ Menu }) => setMenu({ Menu }),
      () => router.tellNotLoaded(),
    );
  return (
    <header class="bar" aria-busy={shelf.isSaving}>
      <Button label="Menu" onClick={openMenu}>
        <Icon name="menu" />
      </Button>
      {screen.desk ? (
        <>
          <h1>{screen.game.name}</h1>
          <PageControls desk={screen.desk} />
        </>
      ) : (
        <span class="brand">games</span>
      )}
      {menu && <menu.Menu screen={screen} onClose={() => setMenu(undefined)} />}
    </header>
  );
}
