/** Writes the types that the compiler works out, by the names that the source gives them. */
import ts from 'typescript';
import { isRecord, type Project } from './project.ts';
import { linkTo, nameOf, written } from './written.ts';

export const isOptional = (field: ts.Symbol): boolean =>
  Boolean(field.flags & ts.SymbolFlags.Optional);

/** What a schema lets through, if the type is that of a schema. */
export function outputOf({ checker }: Project, schema: ts.Type): ts.Type | undefined {
  const step = (type: ts.Type | undefined, name: string) => {
    const field = type?.getNonNullableType().getProperty(name);
    return field && checker.getTypeOfSymbol(field);
  };
  return ['~standard', 'types', 'output'].reduce(step, schema);
}

export function inferred(project: Project, type: ts.Type): string {
  const node = project.names.get(type);
  if (node) return linkTo(node, node.name.text);
  const output = outputOf(project, type);
  if (output) return `Schema<${inferred(project, output)}>`;
  if (type.aliasSymbol) return applied(project, type.aliasSymbol, type.aliasTypeArguments);
  return spelledOut(project, type);
}

/** What a type is made of, whatever its own name. */
export function spelledOut(project: Project, type: ts.Type): string {
  const { checker } = project;
  const text = (part: ts.Type) => inferred(project, part);
  const grouped = (part: ts.Type) => text(part).replace(/.*(=>|[|&] |readonly ).*/, '($&)');
  const [signature] = type.getCallSignatures();
  if (type.isUnion()) return union(project, type);
  if (type.isIntersection()) return type.types.map(grouped).join(' & ');
  if (signature && !type.isTypeParameter()) return arrow(project, signature);
  if (isReference(type)) {
    const items = checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0);
    const readonly = type.getProperty('push') ? '' : 'readonly ';
    if (checker.isArrayType(type)) return `${readonly}${items.map(grouped).join()}[]`;
    if (!checker.isTupleType(type)) return applied(project, type.symbol, items);
    const { minLength } = type.target as ts.TupleType;
    if (minLength === items.length) return `${readonly}[${items.map(text).join(', ')}]`;
  } else if (isRecord(type) && type.getProperties().length > 0) {
    const field = (each: ts.Symbol) =>
      `${each.name}${isOptional(each) ? '?' : ''}: ${typeOf(project, each)}`;
    return `{ ${type.getProperties().map(field).join('; ')} }`;
  }
  return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
}

const canBeAnnotated = (node: ts.Node) =>
  ts.isPropertySignature(node) || ts.isParameter(node) || ts.isVariableDeclaration(node);

/** A field's, parameter's or constant's type: as written, unless a type argument has changed it. */
export function typeOf(project: Project, symbol: ts.Symbol): string {
  const { checker } = project;
  const type = checker.getTypeOfSymbol(symbol);
  const node = symbol.declarations?.find(canBeAnnotated);
  if (node?.type && checker.getTypeAtLocation(node) === type) return written(project, node.type);
  const text = inferred(project, type);
  return isOptional(symbol) ? text.replace(/ \| undefined$/, '') : text;
}

export function resultOf(project: Project, signature: ts.Signature): string {
  const type = signature.getReturnType();
  const annotation = signature.declaration?.type;
  const isAsWritten =
    annotation &&
    ts.isTypeNode(annotation) &&
    project.checker.getTypeFromTypeNode(annotation) === type;
  return isAsWritten ? written(project, annotation) : inferred(project, type);
}

export function parametersOf(project: Project, signature: ts.Signature) {
  return signature.parameters.map((symbol) => {
    const node = symbol.declarations?.find(ts.isParameter);
    const pattern = node && !ts.isIdentifier(node.name) && node.name;
    return {
      node,
      name: (node?.dotDotDotToken ? '…' : '') + (pattern ? patternText(pattern) : symbol.name),
      type: typeOf(project, symbol),
      optional: Boolean(node?.questionToken ?? node?.initializer),
      fallback: node?.initializer?.getText(),
    };
  });
}

function patternText(pattern: ts.BindingPattern): string {
  const names = [...pattern.elements]
    .map((each) => (ts.isBindingElement(each) ? (each.propertyName ?? each.name).getText() : ''))
    .join(', ');
  return ts.isObjectBindingPattern(pattern) ? `{ ${names} }` : `[${names}]`;
}

function arrow(project: Project, signature: ts.Signature): string {
  const generics = signature.typeParameters?.map(({ symbol }) => symbol.name).join(', ');
  const parameters = parametersOf(project, signature).map(
    ({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type}`,
  );
  const head = `${generics ? `<${generics}>` : ''}(${parameters.join(', ')})`;
  return `${head} => ${resultOf(project, signature)}`;
}

const isReference = (type: ts.Type): type is ts.TypeReference =>
  Boolean(type.flags & ts.TypeFlags.Object) &&
  Boolean((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference);

function applied(project: Project, generic: ts.Symbol, items: readonly ts.Type[] = []): string {
  const list = items.map((item) => inferred(project, item)).join(', ');
  return nameOf(generic) + (list && `<${list}>`);
}

/** The compiler flattens `Level | null` into its cases, so named sets are gathered up again. */
function union(project: Project, whole: ts.UnionType): string {
  const isTelling = (type: ts.Type) => type.isStringLiteral() || isRecord(type);
  const sets = [...project.names.keys()]
    .filter((type) => type.isUnion())
    .filter((set) => set !== whole && set.types.some(isTelling))
    .sort((one, other) => other.types.length - one.types.length);
  const valueOf = (type: ts.Type) => (type.isNumberLiteral() ? type.value : 0);
  let parts = whole.types.toSorted((one, other) => valueOf(one) - valueOf(other));
  for (const set of sets) {
    if (!set.types.every((type) => parts.includes(type))) continue;
    parts = [set, ...parts.filter((type) => !set.types.includes(type))];
  }
  const isAbsent = (type: ts.Type) => type.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined);
  return [...parts.filter((type) => !isAbsent(type)), ...parts.filter(isAbsent).reverse()]
    .map((type) => inferred(project, type).replace(/^[(<].*=>.*/, '($&)'))
    .join(' | ')
    .replace(/\bfalse \| true\b/, 'boolean');
}
