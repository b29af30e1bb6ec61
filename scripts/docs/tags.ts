/**
 * Writes JSDoc comments. JSDoc cannot parse TypeScript's types or a destructured parameter, so they
 * pass through its parser percent-encoded, and are unwrapped in the doclet.
 */
import ts from 'typescript';

/** A parameter or a property. */
export interface Field {
  name: string;
  type: string;
  optional: boolean;
  fallback?: string;
  description: string;
}

interface Tagged {
  name?: string;
  type?: { names: string[] };
  defaultvalue?: unknown;
}

interface Doclet extends Tagged {
  params?: Tagged[];
  properties?: Tagged[];
  returns?: Tagged[];
}

const wrap = (text: string) => encodeURIComponent(text).replaceAll("'", '%27');

export const typeTag = (tag: string, type: string): string => `@${tag} {"${wrap(type)}"}`;

export function fieldTag(tag: 'param' | 'property', field: Field): string {
  const name = wrap(field.name) + (field.fallback ? `=${wrap(field.fallback)}` : '');
  return `${typeTag(tag, field.type)} ${field.optional ? `[${name}]` : name} ${field.description}`;
}

export function comment(node: ts.Node, description: string, tags: string[]): string {
  const start = ts.isSourceFile(node) ? 0 : node.getStart();
  const { line } = node.getSourceFile().getLineAndCharacterOfPosition(start);
  const body = [description, ...tags, `@line ${line + 1}`].join('\n').replaceAll('*/', '*&#47;');
  return `/**\n${body.replace(/^/gm, ' * ')}\n */`;
}

export function unwrap(doclet: Doclet) {
  const { params = [], properties = [], returns = [] } = doclet;
  for (const item of [doclet, ...params, ...properties, ...returns]) {
    item.name &&= decodeURIComponent(item.name);
    if (typeof item.defaultvalue === 'string') {
      item.defaultvalue = decodeURIComponent(item.defaultvalue);
    }
    // The template parses a type once more, unless it has a line break.
    item.type &&= {
      names: item.type.names.map((quoted) => `${decodeURIComponent(quoted.slice(1, -1))}\n`),
    };
  }
}
