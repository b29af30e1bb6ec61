import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import './form.css';
import './face-choice.css';

interface FaceChoice<Value> {
  group: string;
  options: readonly Value[];
  value: Value;
  name: (value: Value) => string;
  face: (value: Value) => unknown;
  change: (value: Value) => unknown;
}

/** One of a row of round faces. */
export function faceChoice<Value>(
  label: string,
  { group, options, value, name, face, change }: FaceChoice<Value>,
) {
  const option = (each: Value) =>
    html`<label class="picker" title=${name(each)}>
      <input
        type="radio"
        name=${group}
        aria-label=${name(each)}
        .checked=${live(each === value)}
        @change=${() => change(each)}
      />
      ${face(each)}
    </label>`;
  return html`<div class="faces" role="radiogroup" aria-label=${label}>
    ${options.map(option)}
  </div>`;
}
