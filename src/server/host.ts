// What the server asks of the runtime that it is in. It also runs where there is no `process`.

interface Process {
  env: Record<string, string | undefined>;
  getBuiltinModule(name: 'node:fs'): { existsSync(path: string): boolean };
  getBuiltinModule(name: 'node:path'): { resolve(...paths: string[]): string };
}

/** Node's `process`. Its modules are asked for by name, so that no bundler tries to include them. */
export const { process } = globalThis as { process?: Process };

/** Whether this is Cloudflare Workers. */
export const isWorkers = (): boolean => globalThis.navigator?.userAgent === 'Cloudflare-Workers';
