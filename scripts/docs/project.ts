/** The compiler's view of the source. */
import { relative } from 'node:path';
import ts from 'typescript';

export type TypeDeclaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration;

export interface Project {
  program: ts.Program;
  checker: ts.TypeChecker;
  /** The compiler forgets the name of a type that is inferred from a schema. This keeps it. */
  names: Map<ts.Type, TypeDeclaration>;
}

export const isTypeDeclaration = (node: ts.Node): node is TypeDeclaration =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

export const moduleOf = (node: ts.Node): string =>
  relative('src', node.getSourceFile().fileName).replaceAll('\\', '/').replace(/\.ts$/, '');

/** An object whose fields are its own: no array, function, or instance of a library's class. */
export function isRecord(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.every(isRecord);
  if (!(type.flags & ts.TypeFlags.Object) || type.getCallSignatures().length > 0) return false;
  const { objectFlags } = type as ts.ObjectType;
  if (objectFlags & (ts.ObjectFlags.Anonymous | ts.ObjectFlags.Mapped)) return true;
  return type.getSymbol()?.declarations?.every(isOurs) ?? false;
}

export const isOurs = (node: ts.Node): boolean =>
  !node.getSourceFile().isDeclarationFile && !moduleOf(node).startsWith('..');

/** Throws if the source does not compile, since its types would then be wrong. */
export function openProject(files: string[]): Project {
  const json: unknown = ts.readConfigFile('tsconfig.json', ts.sys.readFile).config;
  const { options, fileNames } = ts.parseJsonConfigFileContent(json, ts.sys, process.cwd());
  const ambient = fileNames.filter((name) => name.endsWith('.d.ts'));
  const program = ts.createProgram([...files, ...ambient], options);
  const checker = program.getTypeChecker();
  const sources = program.getSourceFiles().filter(isOurs);

  // The service worker is compiled with other libraries, so only its syntax can be checked here.
  const errors = sources.flatMap((file) => [
    ...program.getSyntacticDiagnostics(file),
    ...(fileNames.includes(file.fileName) ? program.getSemanticDiagnostics(file) : []),
  ]);
  if (errors.length > 0) {
    throw new Error(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
  }

  const names = new Map<ts.Type, TypeDeclaration>();
  for (const node of sources.flatMap((file) => file.statements.filter(isTypeDeclaration))) {
    const type = checker.getTypeAtLocation(node);
    const isDistinct = isRecord(type) || type.isUnion();
    if (isDistinct && !node.typeParameters && !names.has(type)) names.set(type, node);
  }
  return { program, checker, names };
}

/** What an imported or re-exported name stands for. */
export const originalOf = ({ checker }: Project, symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
