/** Finds the prose that belongs to a file or a declaration. */
import ts from 'typescript';

const DIRECTIVE = /^\/[/*]\s*(prettier-|eslint-|@ts-|\/ <reference)/;

/** Tags are left out: the compiler knows the types better. */
const prose = (source: string, ranges: ts.CommentRange[] = []): string =>
  ranges
    .map(({ pos, end }) => source.slice(pos, end))
    .filter((comment) => !DIRECTIVE.test(comment))
    .map((comment) => comment.replace(/^\/\/ ?|^\/\*+\s*|\s*\*\/$|(?<=\n)[ \t]*\* ?/g, ''))
    .join('\n')
    .replace(/^@[^]*/m, '')
    .trim();

/** The comments above a node, parted at the last blank line. */
function above(node: ts.Node) {
  const { text } = node.getSourceFile();
  const ranges = ts.getLeadingCommentRanges(text, node.pos) ?? [];
  const firstOwn = ranges.findLastIndex(({ end }) => /^\s*\n\s*\n/.test(text.slice(end))) + 1;
  return {
    apart: prose(text, ranges.slice(0, firstOwn)),
    own: prose(text, ranges.slice(firstOwn)),
  };
}

/** The comment at the end of a node's line. */
export function remarkOn(node: ts.Node): string {
  const { text } = node.getSourceFile();
  const end = /[,;]/.test(text.charAt(node.end)) ? node.end + 1 : node.end;
  return prose(text, ts.getTrailingCommentRanges(text, end));
}

export const paragraphs = (...texts: string[]): string => texts.filter(Boolean).join('\n\n');

/** What stands directly above a declaration, and after it on its line. */
export function commentOn(declaration: ts.Node): string {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  // After several lines, a remark is about the last of them.
  return paragraphs(above(node).own, node.getText().includes('\n') ? '' : remarkOn(node));
}

/** What stands above the imports, or apart from the first statement after them. */
export function commentOnFile({ statements }: ts.SourceFile): string {
  const [first] = statements;
  const body = statements.find((statement) => !ts.isImportDeclaration(statement));
  const top = first && first !== body ? Object.values(above(first)) : [];
  return paragraphs(...top, body ? above(body).apart : '');
}
