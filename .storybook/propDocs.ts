import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import type { Plugin } from 'vite';

const ID = 'virtual:prop-docs';
const ENTRY = fileURLToPath(new URL('../src/index.ts', import.meta.url));

/** The type and the TSDoc of each prop of each exported component, without React's own attributes. */
function readPropDocs() {
  const program = ts.createProgram([ENTRY], {
    strict: true,
    jsx: ts.JsxEmit.ReactJSX,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  const isOurs = (node: ts.Node) => !program.isSourceFileFromExternalLibrary(node.getSourceFile());

  function describeProp(prop: ts.Symbol) {
    const declared = prop.declarations?.filter(ts.isPropertySignature).find(isOurs)?.type;
    const type = declared?.getText().replace(/<K\b[^>]*>/g, '') ?? 'object';
    return {
      type: type.startsWith('typeof') ? 'object' : type,
      description: ts.displayPartsToString(prop.getDocumentationComment(checker)),
    };
  }

  function describeComponent(component: ts.Symbol) {
    const props = checker.getTypeOfSymbol(component).getCallSignatures()[0]?.parameters[0];
    const all = props ? checker.getTypeOfSymbol(props).getProperties() : [];
    const own = all.filter(
      ({ name, declarations }) => name !== 'ref' && declarations?.some(isOurs),
    );
    return Object.fromEntries(own.map((prop) => [prop.name, describeProp(prop)]));
  }

  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(ENTRY)!)!,
  );
  const components = exported.filter(({ name }) => /^[A-Z]/.test(name));
  return Object.fromEntries(components.map((each) => [each.name, describeComponent(each)]));
}

/** Serves the props' TSDoc as `virtual:prop-docs`. */
export const propDocsPlugin: Plugin = {
  name: 'prop-docs',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(readPropDocs())}` : undefined),
};
