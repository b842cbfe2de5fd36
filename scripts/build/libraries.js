import { resolve } from 'node:path';
import { build } from 'vite';

/** A library as one module, and its licence. */
async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      minify: false,
      license: { fileName: 'license.md' },
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { comments: { jsdoc: false } } },
    },
  });
  return { code: output[0].code, license: output.find(({ type }) => type === 'asset').source };
}

/**
 * Builds in what the server uses of its libraries, as one file each. As dependencies they would put
 * megabytes on the disk of every site, also of one that has no contest.
 */
export function builtInLibraries(names) {
  const fileOf = (name) => resolve(`src/server/libraries/${name.replace(/\.js$/, '')}.js`);
  return {
    name: 'built-in-libraries',
    enforce: 'pre',
    resolveId: (id) => (names.includes(id) ? fileOf(id) : undefined),
    async load(id) {
      const name = names.find((each) => fileOf(each) === resolve(id));
      if (!name) return;
      const { code, license } = await bundle((await this.resolve(name)).id);
      this.emitFile({ type: 'asset', fileName: `licenses/${name}.md`, source: license });
      return code;
    },
  };
}
