/** Turns a file into one JSDoc comment for itself, and one for each type and export. */
import ts from 'typescript';
import { commentOn, commentOnFile, paragraphs } from './comments.ts';
import { fieldsOf, needsListing, variantCases, writtenCases } from './fields.ts';
import { outputOf, parametersOf, resultOf, spelledOut, typeOf } from './inferred.ts';
import {
  isRecord,
  isTypeDeclaration,
  moduleOf,
  openProject,
  originalOf,
  type Project,
  type TypeDeclaration,
} from './project.ts';
import { comment, fieldTag, typeTag } from './tags.ts';
import { linkTo, written } from './written.ts';

export function describer(paths: string[]) {
  const project = openProject(paths);
  return (path: string) => describeModule(project, path).join('\n');
}

function describeModule(project: Project, path: string): string[] {
  const file = project.program.getSourceFile(path);
  if (!file) throw new Error(`Cannot read ${path}`);
  const module = project.checker.getSymbolAtLocation(file);
  const exported = module ? project.checker.getExportsOfModule(module) : [];
  return [
    comment(file, commentOnFile(file), [`@module ${moduleOf(file)}`]),
    // Types that are not exported still appear in the signatures of what is.
    ...file.statements.filter(isTypeDeclaration).map((node) => describeType(project, node)),
    ...exported.flatMap((symbol) => describeExport(project, file, symbol)),
  ];
}

const propertyTags = (project: Project, type: ts.Type) =>
  fieldsOf(project, type).map((field) => fieldTag('property', field));

function generics(parameters: readonly ts.Node[] = []): string {
  const list = parameters.map((node) => `\`${node.getText()}\``).join(', ');
  return list && `Generic in ${list}.`;
}

function describeType(project: Project, node: TypeDeclaration): string {
  const { checker } = project;
  const type = checker.getTypeAtLocation(node);
  const body = ts.isTypeAliasDeclaration(node) ? node.type : undefined;
  const isDerived = body && /\btypeof\b/.test(body.getText());
  const hasFields = isRecord(type) && type.getProperties().length > 0;
  const schema = checker.getSymbolAtLocation(node.name)?.valueDeclaration; // of the same name

  let text = 'object';
  if (body && !isDerived && !ts.isTypeLiteralNode(body)) text = written(project, body);
  else if (!hasFields) text = spelledOut(project, type);

  const description = paragraphs(
    commentOn(node) || (schema ? commentOn(schema) : ''),
    generics(node.typeParameters),
    isDerived && type.isUnion() ? variantCases(project, type) : writtenCases(body),
  );
  const properties = hasFields ? propertyTags(project, type) : [];
  return comment(node, description, [
    `${typeTag('typedef', text)} ${node.name.text}`,
    ...properties,
  ]);
}

function describeExport(project: Project, file: ts.SourceFile, exported: ts.Symbol): string[] {
  const symbol = originalOf(project, exported);
  const node = symbol.valueDeclaration;
  if (!node) return [];
  const { name } = exported;
  const place = node.getSourceFile() === file ? node : (exported.declarations?.[0] ?? file);
  const type = project.checker.getTypeOfSymbol(symbol);
  const signatures = type.getCallSignatures();
  if (signatures.length > 0) {
    return signatures.flatMap((each) =>
      describeFunction(project, place, name, commentOn(node), each),
    );
  }

  const output = outputOf(project, type);
  const shape = output ?? type;
  const isListed = needsListing(project, shape);
  const listedAs = output ? 'Schema<object>' : 'object';
  const tags = [
    `${typeTag('constant', isListed ? listedAs : typeOf(project, symbol))} ${name}`,
    '@static',
    ...(isListed ? propertyTags(project, shape) : []),
  ];
  return [comment(place, commentOn(node), tags)];
}

function describeFunction(
  project: Project,
  node: ts.Node,
  name: string,
  prose: string,
  signature: ts.Signature,
): string[] {
  const parameters = parametersOf(project, signature).map((parameter) => {
    const description = parameter.node ? commentOn(parameter.node) : '';
    return fieldTag('param', { ...parameter, description });
  });
  const description = paragraphs(prose, generics(signature.declaration?.typeParameters));
  const returning = (result: string) =>
    comment(node, description, [
      `@function ${name}`,
      '@static',
      ...parameters,
      typeTag('returns', result),
    ]);

  const returned = signature.getReturnType();
  const made = project.checker.getAwaitedType(returned) ?? returned;
  if (!needsListing(project, made)) return [returning(resultOf(project, signature))];

  // A factory's object gets an entry of its own, where its members can be described.
  const madeName = `${name}Result`;
  const link = linkTo(node, madeName);
  return [
    returning(made === returned ? link : `Promise<${link}>`),
    comment(node, `What \`${name}\` returns.`, [
      `${typeTag('typedef', 'object')} ${madeName}`,
      ...propertyTags(project, made),
    ]),
  ];
}
