import { posix } from 'node:path';

const IMPORT = /^import \{(.+)\} from "(.+)";$/gm;

/**
 * With `splitting`, esbuild takes a file that names an export for a user of all that it names. A
 * snake would then bring every game that a leaderboard can download. It sees through `export *`,
 * so this rewrites an entry point as only those, each to a file that names one module's exports.
 */
export const starReexports = (entries) => ({
  name: 'star-reexports',
  generateBundle({ format }, bundle) {
    if (format !== 'es') return;
    for (const entry of entries) {
      const lines = [...bundle[entry].code.matchAll(IMPORT)].map(([, names, path]) => {
        if (names.includes(' as ')) this.error(`${entry} renames an export of ${path}.`);
        const file = `exports/${path.slice('./'.length).replaceAll('/', '-')}`;
        const source = `export {${names}} from ".${path}";\n`;
        this.emitFile({ type: 'asset', fileName: posix.join(posix.dirname(entry), file), source });
        return `export * from "./${file}";\n`;
      });
      bundle[entry].code = lines.join('');
    }
  },
});
