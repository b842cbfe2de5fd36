import { resolve } from 'node:path';
import ts from 'typescript';

/** Compiles modules that exist only as text, by name, with the kit's own strict settings. */
export function typeErrors(modules: Record<string, string>): string[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const files = new Map(Object.entries(modules).map(([id, code]) => [resolve(`${id}.tsx`), code]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()]
    .map((path) => program.getSourceFile(path))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map((error) => ts.formatDiagnostic(error, host));
}
