import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { icon, type Icon } from './icon.ts';
import './form.css';

/** A listener that gets the field's element. */
export const withField =
  (act: (field: HTMLInputElement) => unknown) =>
  ({ currentTarget }: Event) =>
    act(currentTarget as HTMLInputElement);

export const labelled = (label: string, control: unknown) =>
  html`<label class="labelled"><span>${label}</span>${control}</label>`;

export const toggle = (label: unknown, checked: boolean, change: (checked: boolean) => unknown) =>
  html`<label class="toggle">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${withField((field) => change(field.checked))}
    />
    <span>${label}</span>
  </label>`;

interface Menu<Value> {
  options: readonly Value[];
  value: Value;
  name: (value: Value) => string;
  change: (value: Value) => unknown;
  unscanned?: Value; // a switch steps over this one
}

/** A choice among values of any type. */
export function menu<Value>(
  label: string,
  { options, value, name, change, unscanned }: Menu<Value>,
) {
  // A link may have brought a value that is not on offer.
  const all = options.includes(value) ? options : [...options, value];
  const choose = withField((field) => change(all[Number(field.value)] as Value));
  const item = (option: Value, index: number) =>
    html`<option
      value=${index}
      ?data-unscanned=${option === unscanned}
      .selected=${live(option === value)}
    >
      ${name(option)}
    </option>`;
  return labelled(
    label,
    html`<select @change=${choose}>
      ${all.map(item)}
    </select>`,
  );
}

interface Picker {
  accept?: string;
  multiple?: boolean;
  capture?: boolean; // asks a phone for its camera
}

/** A button that opens the device's file picker. */
export function filePicker(
  symbol: Icon,
  label: string,
  take: (files: File[]) => unknown,
  { accept = '', multiple = false, capture = false }: Picker = {},
) {
  const chosen = withField((field) => {
    const files = [...(field.files ?? [])];
    field.value = ''; // so that choosing the same file again is noticed
    if (files.length > 0) take(files);
  });
  return html`<label class="button picker">
    ${icon(symbol)}<span>${label}</span>
    <input
      type="file"
      accept=${accept}
      ?multiple=${multiple}
      ?capture=${capture}
      @change=${chosen}
    />
  </label>`;
}

/** Controls side by side, in columns of one width. */
export const fields = (...controls: unknown[]) => html`<div class="fields">${controls}</div>`;
