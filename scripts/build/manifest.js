// The custom elements manifest, from which editors and Storybook learn the tags. Names come from
// the table of props, and types and descriptions from the declarations.
import { readdirSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { importSource } from './source.js';

/** What the declarations say of each tag: its name, description and members. */
function readTags() {
  const folder = 'dist/cjs/elements/tags';
  const files = readdirSync(folder).filter((file) => file.endsWith('.d.ts'));
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [] };
  const program = ts.createProgram(
    files.map((file) => `${folder}/${file}`),
    options,
  );
  const checker = program.getTypeChecker();
  const describe = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const textOf = (type) => checker.typeToString(checker.getNonNullableType(type));
  /** What may be assigned to a member, which for one with a setter is not what is read. */
  function typeOf(member) {
    const setter = member.declarations.find(ts.isSetAccessor);
    return setter
      ? checker.getTypeAtLocation(setter.parameters[0])
      : checker.getTypeOfSymbol(member);
  }
  const isOwn = ({ declarations = [] }) =>
    !declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  return files.map((file) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(`${folder}/${file}`));
    const [element] = checker.getExportsOfModule(module);
    const properties = checker.getDeclaredTypeOfSymbol(element).getProperties();
    const members = properties.filter(isOwn).map((member) => ({
      name: member.name,
      description: describe(member),
      type: { text: textOf(typeOf(member)) },
    }));
    const id = file.replace('.d.ts', '');
    return { id, name: element.name, description: describe(element), members };
  });
}

/** Writes `dist/custom-elements.json`. */
export async function buildManifest() {
  const { attributeOf, eventOf, isCallback, dashboardTypes, leaderboardTypes, propTypesOf, tagOf } =
    await importSource('src/elements/attributes.ts');
  const { SCREENS } = await importSource('src/session/props.ts');
  const { palettes } = await importSource('src/looks/palettes.ts');
  const games = await import('../../dist/engine/index.js');

  const otherTypes = { dashboard: dashboardTypes, leaderboard: leaderboardTypes };

  const modules = readTags().map(({ id, name, description, members }) => {
    const types = id in games ? propTypesOf(games[id]) : otherTypes[id];
    const screens = id in games ? SCREENS : [];
    const fields = members.filter((member) => member.name in types);
    const verbs = members.filter((member) => !(member.name in types) || member.name === 'resume');
    const declaration = {
      kind: 'class',
      customElement: true,
      name,
      tagName: tagOf(id),
      description,
      members: [
        ...fields.map((field) => ({ kind: 'field', ...field })),
        ...verbs.map(({ name, description }) => ({ kind: 'method', name, description })),
      ],
      attributes: fields
        // A function has no text, unless it can be asked for by name.
        .filter((field) => !field.type.text.startsWith('('))
        .map((field) => ({ ...field, name: attributeOf(field.name), fieldName: field.name })),
      events: fields
        .filter((field) => isCallback(field.name))
        .map((field) => ({ ...field, name: eventOf(field.name), type: { text: 'CustomEvent' } })),
      slots: screens.map((name) => ({ name, description: `Replaces the ${name} screen.` })),
      cssProperties: [...Object.keys(palettes.light), 'font', 'max-height'].map((name) => ({
        name: `--ga-${name}`,
      })),
    };
    return {
      kind: 'javascript-module',
      path: `dist/elements/tags/${id}.js`,
      declarations: [declaration],
      exports: [{ kind: 'custom-element-definition', name: tagOf(id), declaration: { name } }],
    };
  });
  const manifest = { schemaVersion: '2.1.0', modules };
  writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, undefined, 2));
}
