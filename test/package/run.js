import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const checkout = join(import.meta.dirname, '../..');

/** A program from the checkout's own packages. */
export const tool = (name) => join(checkout, 'node_modules/.bin', name);

/** The environment of a user's shell: without what vitest, npm and git hooks add to it. */
export const shellEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_ENV|NODE_PATH|VITEST.*|TEST|GIT_(DIR|INDEX_FILE)|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/.test(
        name,
      ),
  ),
);

/** Runs a program in a folder and gives its output. A failure's message holds all that it printed. */
export function run(cwd, program, args, env) {
  const options = { cwd, env: { ...shellEnv, ...env }, maxBuffer: 2 ** 26 };
  return promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}
