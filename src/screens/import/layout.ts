import { html, nothing } from 'lit-html';
import { range } from '../../common/list.ts';
import type { Choices, Layout } from '../../formats/read.ts';
import { number, t, type MessageKey } from '../../i18n/messages.ts';
import { labelled, menu, toggle, withField } from '../../ui/widgets/form.ts';
import { fields } from '../../ui/widgets/panel.ts';

type Choose = (choices: Choices) => void;

const SEPARATOR_NAMES = new Map<string, MessageKey>([
  ['\t', 'separator.tab'],
  [',', 'separator.comma'],
  [';', 'separator.semicolon'],
  ['  ', 'separator.spaces'],
  ['', 'separator.none'],
]);
const SEPARATORS = [...SEPARATOR_NAMES.keys(), ' - ', '-', '=', ':', '|'];

function separatorName(separator: string): string {
  const key = SEPARATOR_NAMES.get(separator);
  return key ? t(key) : `a${separator}b`;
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

const columnMenu = ({ columns, names }: Layout, side: 0 | 1, choose: Choose) =>
  menu(t(side ? 'side.second' : 'side.first'), {
    options: range(names.length),
    value: columns[side],
    name: (index) => `${number(index + 1)}: ${names[index]?.slice(0, 30) ?? ''}`,
    change: (index) => choose({ columns: side ? [columns[0], index] : [index, columns[1]] }),
  });

/** What was worked out about a list, as controls that correct it. It unfolds if in doubt. */
export function corrections(layout: Layout, foundPairs: boolean, choose: Choose) {
  const { separator, header } = layout;
  const controls = fields(
    separator === null ? nothing : separatorFields(separator, choose),
    columnMenu(layout, 0, choose),
    columnMenu(layout, 1, choose),
    toggle(t('import.header'), header, (on) => choose({ header: on })),
  );
  return html`<details ?open=${header || !foundPairs}>
    <summary>${t('import.layout')}</summary>
    ${controls}
  </details>`;
}
