import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isEcho } from "./double-tap";
import { Icon } from "./icon";

interface Props {
  readonly title: string;
  /** A `drawer` comes from the side, and a `tall` one keeps its height while a list in it changes. */
  readonly shape?: "drawer" | "tall";
  onClose(): void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. It shows even from a panel that is closed. */
export function Dialog({ title, shape, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    const opener = document.activeElement as HTMLElement | null;
    element.showModal();
    return () => {
      element.close();
      (opener?.isConnected ? opener : document.querySelector("main"))?.focus({
        preventScroll: true,
      });
    };
  }, []);
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same
    <dialog
      ref={dialog}
      class={shape}
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && !isEcho(event) && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" aria-label="Close" onClick={(event) => isEcho(event) || onClose()}>
          <Icon name="close" />
        </button>
      </header>
      <div class="stack" tabIndex={0}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
