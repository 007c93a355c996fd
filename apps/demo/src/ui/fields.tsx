import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Binding } from "../documents/form";
import { Notice } from "./notice";

interface FieldProps extends Binding {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly disabled?: boolean;
  /** On the stage, where there is no room, the label is only for a screen reader. */
  readonly bare?: boolean;
}

/** Labels by value. */
type Options = Readonly<Record<string, string>>;

/** Whether an input is one more letter or notch, which joins the step before it. A paste does not. */
function isGradual({ currentTarget, inputType = "", data }: InputEvent): boolean {
  if ((currentTarget as HTMLInputElement).type === "range") return true;
  const isLetter = inputType === "insertText" && data?.length === 1;
  return isLetter || /^(insertComposition|insertLineBreak|deleteContent)/.test(inputType);
}

/** The attributes that tie a control to its label, its messages and its value. */
function useControl({ value, onChange, problem, hint, disabled }: FieldProps) {
  const id = useId();
  const run = useRef({});
  return {
    id,
    value,
    disabled,
    onInput: (event: InputEvent) =>
      onChange(
        (event.currentTarget as HTMLInputElement).value,
        isGradual(event) ? run.current : undefined,
      ),
    onBlur() {
      run.current = {};
    },
    "aria-invalid": problem ? true : undefined,
    "aria-describedby": problem ? `${id}-problem` : hint ? `${id}-hint` : undefined,
  };
}

function Field(props: FieldProps & { id: string; children: ComponentChildren }) {
  const { id, label, hint, problem, bare, children } = props;
  return (
    <div class="field">
      <label for={id} class={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      {children}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <Notice problem={problem} label={label} id={`${id}-problem`} />
    </div>
  );
}

const AS_TYPED = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

export function TextField(
  props: FieldProps & {
    keys?: "numeric" | "decimal";
    placeholder?: string;
    mono?: boolean;
    autofocus?: boolean;
  },
) {
  const control = useControl(props);
  const { keys, placeholder, mono, autofocus } = props;
  return (
    <Field {...props} id={control.id}>
      <input
        type="text"
        {...control}
        {...AS_TYPED}
        autofocus={autofocus}
        inputMode={keys}
        placeholder={placeholder}
        class={mono ? "mono" : undefined}
      />
    </Field>
  );
}

// Laying out more text than this stalls the page.
const LONGEST_SHOWN = 200_000;

/** `standIn` describes a value that is no text to edit. */
export function TextArea(
  props: FieldProps & { rows: number; wrap?: boolean; standIn?: string | undefined },
) {
  const control = useControl(props);
  const isLong = props.value.length > LONGEST_SHOWN;
  const standIn = props.standIn ?? (isLong ? "The text is too long to show." : undefined);
  return (
    <Field {...props} id={control.id}>
      <textarea
        {...control}
        {...AS_TYPED}
        value={standIn ? "" : props.value}
        placeholder={standIn && `${standIn} Typing replaces it.`}
        rows={props.rows}
        class={props.wrap ? "wrap" : undefined}
      />
    </Field>
  );
}

/** Only a link can hold a value that is not offered. */
function withChoiceChecked<Props extends FieldProps>(props: Props, options: Options): Props {
  if (Object.hasOwn(options, props.value)) return props;
  const message = `The link asks for “${props.value}”, which is not a choice here.`;
  return { ...props, problem: { message } };
}

export function Select(given: FieldProps & { options: Options }) {
  const props = withChoiceChecked(given, given.options);
  const control = useControl(props);
  return (
    <Field {...props} id={control.id}>
      <select {...control}>
        {Object.entries(props.options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** After a click, the arrow keys are wanted for the view, not for going on to the next tab. */
function leaveTab(event: MouseEvent): void {
  if (event.detail > 0) document.querySelector("main")?.focus({ preventScroll: true });
}

/** A few choices side by side. As `tabs`, they choose what the page shows. */
export function Segments(given: FieldProps & { options: Options; tabs?: boolean }) {
  const { label, value, onChange, problem, options, tabs, bare, disabled } = withChoiceChecked(
    given,
    given.options,
  );
  const name = useId();
  return (
    <fieldset class={tabs ? "tabs" : "field segments"} disabled={disabled}>
      <legend class={tabs || bare ? "visually-hidden" : undefined}>{label}</legend>
      <div>
        {Object.entries(options).map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
              onClick={tabs ? leaveTab : undefined}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      <Notice problem={problem} label={label} />
    </fieldset>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Slider(props: FieldProps & { min: number; max: number; step?: number }) {
  const control = useControl(props);
  return (
    <Field {...props} id={control.id}>
      <input type="range" min={props.min} max={props.max} step={props.step} {...control} />
    </Field>
  );
}
