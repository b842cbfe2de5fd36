import { resolve } from 'node:path';
import { runnerImport } from 'vite';

/** The exports of a TypeScript module of the kit, which Node cannot import by itself. */
export const importSource = async (path) => (await runnerImport(resolve(path))).module;
