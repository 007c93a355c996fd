const FOCUSABLE = "button, a, input, select, textarea, summary, [tabindex]";

/**
 * A control may take itself off the page, as Cancel and Start do. The focus then goes to whatever
 * stands in its place, and not back to the top of the document. Returns a function that ends this.
 */
export function keepFocus(root: HTMLElement): () => void {
  let focused: Element | null = null;
  const remember = () => {
    focused = document.activeElement;
  };
  const observer = new MutationObserver((changes) => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const removal = changes.find(({ removedNodes }) =>
      Array.from(removedNodes).some((node) => node.contains(focused)),
    );
    const heir = [removal?.nextSibling, removal?.previousSibling, removal?.target, root].find(
      (node): node is HTMLElement => node instanceof HTMLElement && node.isConnected,
    )!;
    if (!heir.matches(FOCUSABLE)) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", remember);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener("focusin", remember);
    observer.disconnect();
  };
}
