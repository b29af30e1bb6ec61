/** Writes a type as its author did, with a link for each name that has a page. */
import ts from 'typescript';
import { isOurs, isTypeDeclaration, moduleOf, originalOf, type Project } from './project.ts';

export const linkTo = (node: ts.Node, name: string): string =>
  `{@link module:${moduleOf(node)}~${name} ${name}}`;

export function nameOf(symbol: ts.Symbol, name = symbol.name): string {
  const node = symbol.declarations?.find(isTypeDeclaration);
  return node && isOurs(node) && ts.isSourceFile(node.parent) ? linkTo(node, node.name.text) : name;
}

/** On one line, and without comments. */
export function written(project: Project, node: ts.Node): string {
  const symbol = ts.isIdentifier(node) && project.checker.getSymbolAtLocation(node);
  if (symbol && ts.isTypeReferenceNode(node.parent)) {
    return nameOf(originalOf(project, symbol), node.text);
  }
  const parts = node.getChildren().filter((child) => !ts.isJSDoc(child));
  if (parts.length === 0) return node.getText();
  return parts
    .map(
      (part, index) => (index && part.getLeadingTriviaWidth() ? ' ' : '') + written(project, part),
    )
    .join('')
    .replace(/^\| /, '');
}
