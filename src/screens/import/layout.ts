import { html, nothing } from 'lit-html';
import { range } from '../../common/list.ts';
import { ENCODINGS } from '../../formats/lists/encodings.ts';
import type { Choices, Layout } from '../../formats/read.ts';
import { number, t, type MessageKey } from '../../i18n/messages.ts';
import { fields, labelled, menu, toggle, withField } from '../../ui/widgets/form.ts';

type Choose = (choices: Choices) => void;

const SEPARATOR_NAMES = new Map<string, MessageKey>([
  ['\t', 'separator.tab'],
  [',', 'separator.comma'],
  [';', 'separator.semicolon'],
  [' ', 'separator.space'],
  ['  ', 'separator.spaces'],
  ['\n', 'separator.line'],
  ['', 'separator.none'],
]);
const SEPARATORS = [...SEPARATOR_NAMES.keys(), ' - ', '-', '=', ':', '|', '/', '?', '()'];

function separatorName(separator: string): string {
  const key = SEPARATOR_NAMES.get(separator);
  if (key) return t(key);
  return separator === '()' ? 'a (b)' : `a${separator}b`;
}

function separatorFields(separator: string, choose: Choose) {
  // Another separator makes other columns, so those are worked out afresh.
  const change = (text: string | undefined) => choose({ separator: text, columns: undefined });
  const type = withField(({ value }) => change(value || undefined));
  const other = html`<input type="text" autocomplete="off" @input=${type} />`;
  return [
    menu(t('import.separator'), {
      options: SEPARATORS,
      value: separator,
      name: separatorName,
      change,
    }),
    labelled(t('import.other-separator'), other),
  ];
}

const columnName = ({ names }: Layout, column: number): string =>
  `${number(column + 1)}: ${names[column]?.slice(0, 30) ?? ''}`;

function columnMenu(layout: Layout, side: 0 | 1, choose: Choose) {
  const { columns, names } = layout;
  return menu(t(side ? 'side.second' : 'side.first'), {
    options: range(names.length),
    value: columns[side],
    name: (column) => columnName(layout, column),
    change: (column) => choose({ columns: side ? [columns[0], column] : [column, columns[1]] }),
  });
}

function encodingName(encoding: string): string {
  const letters = ENCODINGS.find(({ label }) => label === encoding)?.letters;
  return letters ? `${encoding} · ${letters}` : encoding;
}

const encodingMenu = (value: string, choose: Choose) =>
  menu(t('import.encoding'), {
    options: ENCODINGS.map(({ label }) => label),
    value,
    name: encodingName,
    change: (encoding) => choose({ encoding }),
  });

/** A workbook's sheet or a package's deck. What was corrected for one does not hold for the next. */
export function partMenu({ part = 0, parts }: Layout, choose: Choose) {
  if (!parts) return nothing;
  return menu(t(`import.${parts.kind}`), {
    options: range(parts.names.length),
    value: part,
    name: (index) => parts.names[index] || t('import.all'),
    change: (index) => choose({ part: index, columns: undefined, header: undefined }),
  });
}

const rawRows = (rows: string[]) =>
  html`<figure class="raw">
    <figcaption>${t('import.raw')}</figcaption>
    <ol>
      ${rows.map((row) => html`<li dir="auto">${row}</li>`)}
    </ol>
  </figure>`;

/** What was worked out about a list, as controls that correct it. */
export function corrections(layout: Layout, isOpen: boolean, choose: Choose) {
  const { separator, encoding, header, html: isHtml } = layout;
  const controls = fields(
    separator === undefined ? nothing : separatorFields(separator, choose),
    columnMenu(layout, 0, choose),
    columnMenu(layout, 1, choose),
    encoding === undefined ? nothing : encodingMenu(encoding, choose),
    header === undefined
      ? nothing
      : toggle(t('import.header'), header, (on) => choose({ header: on })),
    isHtml === undefined ? nothing : toggle(t('import.html'), isHtml, (on) => choose({ html: on })),
  );
  return html`<details ?open=${isOpen}>
    <summary>${t('import.layout')}</summary>
    <div class="corrections">${rawRows(layout.raw)}${controls}</div>
  </details>`;
}
