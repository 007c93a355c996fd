import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { failure, type Problem } from "../work/attempt";
import { Dialog } from "./dialog";
import { expectEcho, isEcho } from "./double-tap";
import { csvFile, download, pngFile, svgFile } from "./download";
import { Notice } from "./notice";
import { useIsOld } from "./result";

const CONFIRM_MS = 1500;

interface ButtonProps {
  readonly children: ComponentChildren;
  onClick(): void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** For a button whose face is a symbol. */
  readonly label?: string;
  /** Takes a double tap for one, where a second would record something that never happened. */
  readonly once?: boolean;
}

export function Button(props: ButtonProps) {
  const { children, onClick, primary, disabled, pressed, label, once } = props;
  function click(event: MouseEvent) {
    if (disabled || isEcho(event)) return;
    expectEcho(once ? event : undefined);
    onClick();
  }
  // Not `disabled`, which would drop the keyboard's focus when a button's own click disables it.
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      onClick={click}
    >
      {children}
    </button>
  );
}

/** WebKit allows a write only within the click, so text that is not ready goes in as a promise. */
async function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string" || typeof ClipboardItem === "undefined") {
    return navigator.clipboard.writeText(typeof text === "string" ? text : await text);
  }
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  await Promise.all([navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]), blob]);
}

interface ConfirmProps extends Pick<ButtonProps, "children" | "label" | "disabled"> {
  readonly question: string;
  /** The answer that goes ahead, such as `Delete`. */
  readonly yes: string;
  onConfirm(): void;
}

/** For whatever ends or deletes something. It asks first, and no double tap can answer. */
export function ConfirmButton({ question, yes, onConfirm, ...button }: ConfirmProps) {
  const [isAsking, setAsking] = useState(false);
  function confirm() {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <Button {...button} once onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <div class="row">
            <Button onClick={() => setAsking(false)}>Cancel</Button>
            <Button primary once onClick={confirm}>
              {yes}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function CopyButton(props: { children: string; text(): string | Promise<string> }) {
  const isOld = useIsOld();
  const [isCopied, setCopied] = useState(false);
  const [refused, setRefused] = useState<{
    value?: string | undefined;
    problem?: Problem | undefined;
  }>({});
  useEffect(() => {
    const timer = isCopied ? setTimeout(setCopied, CONFIRM_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    const text = props.text();
    setRefused({});
    try {
      await writeClipboard(text);
      setCopied(true);
    } catch {
      setRefused(await Promise.resolve(text).then((value) => ({ value }), failure));
    }
  }

  // Both words always take their room, so that no button moves under a second tap.
  return (
    <>
      <Button onClick={copy} disabled={isOld}>
        <span class="either" aria-live="polite">
          <span class={isCopied ? "unseen" : undefined}>{props.children}</span>
          <span class={isCopied ? undefined : "unseen"}>Copied</span>
        </span>
      </Button>
      <Notice problem={refused.problem} />
      {refused.value && !isOld && (
        <label class="field whole-row">
          The browser would not copy it. Copy it from here:
          <textarea
            readOnly
            value={refused.value}
            onFocus={(event) => event.currentTarget.select()}
            onBlur={() => setRefused({})}
          />
        </label>
      )}
    </>
  );
}

export function DownloadButton(props: { children: string; name: string; text(): string }) {
  const file = () =>
    props.name.endsWith(".csv") ? csvFile(props.text()) : new Blob([props.text()]);
  return (
    <Button disabled={useIsOld()} onClick={() => download(props.name, file())}>
      {props.children}
    </Button>
  );
}

export function DownloadPicture({ name, svg }: { name: string; svg(): string }) {
  const isOld = useIsOld();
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
      <Button disabled={isOld} onClick={() => download(`${name}.svg`, svgFile(svg()))}>
        Download SVG
      </Button>
      <Button disabled={isOld} onClick={savePng}>
        Download PNG
      </Button>
      <Notice problem={problem} />
    </>
  );
}
