/** The fields of an object and the cases of a union, with their comments. */
import ts from 'typescript';
import { commentOn, paragraphs, remarkOn } from './comments.ts';
import { inferred, isOptional, typeOf } from './inferred.ts';
import { isOurs, isRecord, type Project } from './project.ts';
import type { Field } from './tags.ts';

const isNameless = ({ names }: Project, type: ts.Type) =>
  !names.has(type) &&
  !type.aliasSymbol &&
  !(type.getSymbol()?.declarations ?? []).some(ts.isInterfaceDeclaration);

/** Whether an object has no entry of its own, so that its fields must be listed where it is used. */
export const needsListing = (project: Project, type: ts.Type): boolean =>
  isRecord(type) && isNameless(project, type) && type.getProperties().length > 0;

export function fieldsOf(project: Project, type: ts.Type, prefix = ''): Field[] {
  return type.getProperties().flatMap((symbol) => {
    const inner = project.checker.getTypeOfSymbol(symbol);
    const isNested = needsListing(project, inner);
    const field = {
      name: prefix + symbol.name,
      type: isNested ? 'object' : typeOf(project, symbol),
      optional: isOptional(symbol),
      description: commentOnField(project, symbol),
    };
    return [field, ...(isNested ? fieldsOf(project, inner, `${field.name}.`) : [])];
  });
}

function commentOnField(project: Project, symbol: ts.Symbol): string {
  const node = symbol.declarations?.find(isOurs);
  if (!node) return '';
  if (ts.isPropertySignature(node)) return paragraphs(commentOn(node), writtenCases(node.type));
  // In `return { sweep }`, the comment is on the function.
  const source = project.checker.getShorthandAssignmentValueSymbol(node)?.valueDeclaration;
  return commentOn(node) || (source && isOurs(source) ? commentOn(source) : '');
}

const list = (cases: { code: string; remark: string }[]) =>
  cases
    .filter(({ remark }) => remark)
    .map(({ code, remark }) => `- \`${code.replace(/\s+/g, ' ')}\`: ${remark}`)
    .join('\n');

/** The remarks on a union that is written one case to a line. */
export function writtenCases(union: ts.TypeNode | undefined): string {
  if (!union || !ts.isUnionTypeNode(union) || !union.getText().includes('\n')) return '';
  return list(union.types.map((node) => ({ code: node.getText(), remark: remarkOn(node) })));
}

/** Each case of a schema's variant is a call, `v.object({ type: … })`, named by its first field. */
export function variantCases(project: Project, { types }: ts.UnionType): string {
  const cases = types.filter(isRecord).flatMap((type) => {
    const [key] = type.getProperties();
    const call = key?.declarations?.[0]?.parent.parent;
    if (!key || !call || !ts.isCallExpression(call)) return [];
    const value = inferred(project, project.checker.getTypeOfSymbol(key));
    return [{ code: `${key.name}: ${value}`, remark: commentOn(call) }];
  });
  return list(cases);
}
