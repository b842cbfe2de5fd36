// Reads the setting `database`. No error here shows its value, which may hold a password.
import { process } from '../host.js';

/** A Kysely instance of any version, for SQLite or PostgreSQL. */
export interface KyselyInstance {
  withoutPlugins(): unknown;
  selectFrom: unknown;
}

/** The path of a SQLite file, a `postgres://` address, or a Kysely instance for either kind. */
export type DatabaseSetting = string | KyselyInstance;

/** Where a contest's data is. */
export type Location =
  | { kind: 'postgres'; address: string }
  | { kind: 'sqlite'; path: string }
  | { kind: 'instance'; instance: KyselyInstance };

/** The path of a SQLite database that has no file. */
export const IN_MEMORY = ':memory:';

/** What a template or `String()` makes of a variable that is not set. */
const UNSET = ['', 'undefined', 'null'];

/** A scheme, a password in keywords, or a user with a password. */
const ADDRESS_SIGNS = /:\/\/|\b(password|pwd|host)\s*=|^[^/\\]*:[^/\\]*@/i;

/** Folders that a build or an install deletes. */
const BUILD_FOLDERS = ['.next', '.nuxt', '.output', '.svelte-kit', '.vercel', 'node_modules'];

function refuseDatabase(problem: string): never {
  throw new Error(
    `The setting database ${problem}. It must be the path of a SQLite file, a postgres:// address or a Kysely instance.`,
  );
}

function checkAddress(address: string): string {
  // An address for a Unix socket has a user and no host, which `URL` does not take.
  const parsable = address.replace('@/', '@socket/');
  const url = URL.canParse(parsable) ? new URL(parsable) : undefined;
  if (url && !url.hash && !url.pathname.includes('@') && !/^\?[^=]*@/.test(url.search)) {
    return address;
  }
  throw new Error(
    'The setting database is not a valid postgres:// address. In its password, write # as %23, / as %2F and ? as %3F.',
  );
}

/** Next.js's build folder, which a site may have renamed. A standalone server runs inside it. */
function nextBuildFolder(): string {
  const { distDir = '.next' } = JSON.parse(process?.env.__NEXT_PRIVATE_STANDALONE_CONFIG ?? '{}');
  return distDir.replace(/^\.\//, '');
}

/** A relative path begins at the site's folder, also where its server runs in a build's. */
function placeFile(path: string): string {
  if (path === IN_MEMORY || !process) return path;
  const { resolve } = process.getBuiltinModule('node:path');
  const slashed = (...paths: string[]) => `${resolve(...paths).replaceAll('\\', '/')}/`;
  const deleted = [`${nextBuildFolder()}/standalone`, ...BUILD_FOLDERS];
  const site = deleted.reduce((folder, name) => folder.replace(`/${name}/`, '/\0'), slashed());
  const file = resolve(site.split('\0')[0]!, path);
  const inside = deleted.find((name) => slashed(file).includes(`/${name}/`));
  if (!inside) return file;
  throw new Error(
    `The setting database is ${file}, which is deleted with ${inside} by the next build or install. Move the file to a folder that lasts, or give a relative path.`,
  );
}

/** Where the setting says that the data is. */
export function locate(value: unknown): Location {
  if (typeof value === 'object' && value && 'withoutPlugins' in value) {
    return { kind: 'instance', instance: value as KyselyInstance };
  }
  // Some tools keep the quotes of a line in a .env file.
  const text = `${value}`
    .trim()
    .replace(/^(["'`])(.*)\1$/s, '$2')
    .trim();
  if (UNSET.includes(text)) {
    refuseDatabase('is not set, as when an environment variable is missing');
  }
  if (typeof value !== 'string') refuseDatabase(`is of the type ${typeof value}`);
  if (/^postgres(ql)?:\/\//i.test(text)) return { kind: 'postgres', address: checkAddress(text) };
  if (ADDRESS_SIGNS.test(text)) {
    const [scheme] = /^[\w+]+:\/\//.exec(text) ?? [];
    refuseDatabase(
      scheme ? `begins with ${scheme}` : 'is an address that does not begin with postgres://',
    );
  }
  return { kind: 'sqlite', path: placeFile(text.replace(/^file:/, '')) };
}
