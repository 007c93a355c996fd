import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download, pngFile, svgFile } from "./download";
import { Notice } from "./notice";

const LARGEST_FILE = 20e6;
const CONFIRM_MS = 1500;

interface ButtonProps {
  readonly children: ComponentChildren;
  onClick(): void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** For a button whose face is a symbol. */
  readonly label?: string;
}

export function Button({ children, onClick, primary, disabled, pressed, label }: ButtonProps) {
  // Not `disabled`, which would drop the keyboard's focus when a button's own click disables it.
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      onClick={disabled ? undefined : () => onClick()}
    >
      {children}
    </button>
  );
}

export function CopyButton(props: { children: string; text(): string | Promise<string> }) {
  const [isCopied, setCopied] = useState(false);
  const [refused, setRefused] = useState<string>();
  useEffect(() => {
    const timer = isCopied ? setTimeout(setCopied, CONFIRM_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    const text = await props.text();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      setRefused(text);
    }
  }

  return (
    <>
      <Button onClick={copy}>
        <span aria-live="polite">{isCopied ? "Copied" : props.children}</span>
      </Button>
      {refused && (
        <label class="field whole-row">
          The browser would not copy it. Copy it from here:
          <textarea readOnly value={refused} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}

/** `onOpen` returns a problem to show beside the button, if the file has one. */
export function OpenButton(props: {
  children: string;
  onOpen(bytes: Uint8Array): string | undefined;
}) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  async function open(picker: HTMLInputElement) {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => undefined));
    const found = bytes ? props.onOpen(new Uint8Array(bytes)) : "it is unreadable, or over 20 MB";
    setProblem(found && `${file.name}: ${found}`);
    // So that the same file can be opened again once it is mended.
    picker.value = "";
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>{props.children}</Button>
      <input ref={input} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      <Notice problem={problem} />
    </>
  );
}

export function DownloadPicture({ name, svg }: { name: string; svg(): string }) {
  const [problem, setProblem] = useState<string>();
  const savePng = () =>
    pngFile(svg()).then(
      (file) => {
        setProblem(undefined);
        download(`${name}.png`, file);
      },
      () => setProblem("The picture is too large for a PNG. Make it smaller, or take the SVG."),
    );
  return (
    <>
      <Button onClick={() => download(`${name}.svg`, svgFile(svg()))}>Download SVG</Button>
      <Button onClick={savePng}>Download PNG</Button>
      <Notice problem={problem} />
    </>
  );
}
