import { useRef } from "preact/hooks";
import { Button } from "./buttons";

interface Props {
  readonly children: string;
  readonly primary?: boolean;
  readonly many: boolean;
  onPick(files: File[]): void;
}

export function FilePicker({ children, primary = false, many, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function pick(picker: HTMLInputElement) {
    if (picker.files?.length) onPick([...picker.files]);
    // So that the same file can be opened again once it is mended.
    picker.value = "";
  }
  return (
    <>
      <Button primary={primary} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        multiple={many}
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}
