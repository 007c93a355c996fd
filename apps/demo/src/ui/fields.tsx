import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Binding } from "../link/use-form";
import { Notice } from "./notice";

interface FieldProps extends Binding {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly disabled?: boolean;
}

/** Labels by value. */
type Options = Readonly<Record<string, string>>;

/** The attributes that tie a control to its label, its messages and its value. */
function useControl({ value, onChange, problem, hint, disabled }: FieldProps) {
  const id = useId();
  return {
    id,
    value,
    disabled,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
    "aria-invalid": problem ? true : undefined,
    "aria-describedby": problem ? `${id}-problem` : hint ? `${id}-hint` : undefined,
  };
}

// A library starts its message with its own name for a value, such as `scheduledEnds`.
const OPTION_NAME = /^[a-z]+[A-Z]\w*(?= is )/;

function Field(props: FieldProps & { id: string; children: ComponentChildren }) {
  const { id, label, hint, problem, children } = props;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <Notice problem={problem?.replace(OPTION_NAME, label)} id={`${id}-problem`} />
    </div>
  );
}

const AS_TYPED = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

export function TextField(
  props: FieldProps & { keys?: "numeric" | "decimal"; placeholder?: string; mono?: boolean },
) {
  const control = useControl(props);
  const { keys, placeholder, mono } = props;
  return (
    <Field {...props} id={control.id}>
      <input
        type="text"
        {...control}
        {...AS_TYPED}
        inputMode={keys}
        placeholder={placeholder}
        class={mono ? "mono" : undefined}
      />
    </Field>
  );
}

// Laying out more text than this stalls the page.
const LONGEST_SHOWN = 200_000;

export function TextArea(props: FieldProps & { rows: number; wrap?: boolean }) {
  const control = useControl(props);
  const isShown = props.value.length <= LONGEST_SHOWN;
  return (
    <Field {...props} id={control.id}>
      <textarea
        {...control}
        {...AS_TYPED}
        value={isShown ? props.value : ""}
        placeholder={isShown ? undefined : "The text is too long to show. Typing replaces it."}
        rows={props.rows}
        class={props.wrap ? "wrap" : undefined}
      />
    </Field>
  );
}

/** Only a link can hold a value that is not offered. */
function withChoiceChecked<Props extends FieldProps>(props: Props, options: Options): Props {
  if (Object.hasOwn(options, props.value)) return props;
  return { ...props, problem: `The link asks for “${props.value}”, which is not a choice here.` };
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
  if (event.detail > 0) (event.target as Element).closest("main")?.focus({ preventScroll: true });
}

/** A few choices side by side. As `tabs`, they choose what the page shows. */
export function Segments(given: FieldProps & { options: Options; tabs?: boolean }) {
  const { label, value, onChange, problem, options, tabs } = withChoiceChecked(
    given,
    given.options,
  );
  const name = useId();
  return (
    <fieldset class={tabs ? "tabs" : "field segments"}>
      <legend class={tabs ? "visually-hidden" : undefined}>{label}</legend>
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
      <Notice problem={problem} />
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
