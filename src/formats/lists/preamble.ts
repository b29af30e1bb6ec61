/** What the first lines of an Anki export, or Excel's `sep=` line, say about the rest. */
export interface Preamble {
  body: string;
  firstLine: number;
  separator?: string;
  headless: boolean; // Anki has no header row
  html?: boolean;
  title?: string;
  labels?: string; // a row of column names
  reserved: number[]; // columns that hold ids and tags, not sides
}

const DIRECTIVE =
  /\n*(?:#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):|sep=(?=\W\n))(.*)\n?/giy;

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
);

export function readPreamble(text: string): Preamble {
  const lines = [...text.matchAll(DIRECTIVE)];
  const values = new Map(
    lines.map(([, key = 'separator', value = '']) => [key.toLowerCase(), value]),
  );
  const separator = values.get('separator');
  const head = lines.map(([line]) => line).join('');
  return {
    body: text.slice(head.length),
    firstLine: head.split('\n').length,
    separator: separator && (SEPARATORS.get(separator.trim().toLowerCase()) ?? separator.charAt(0)),
    headless: head.trimStart().startsWith('#'),
    html: values.get('html')?.toLowerCase().includes('true'),
    title: values.get('deck'),
    labels: values.get('columns'),
    reserved: [...values]
      .filter(([key]) => key.endsWith(' column'))
      .map(([, column]) => parseInt(column) - 1),
  };
}
