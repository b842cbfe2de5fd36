import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { shellEnv } from './run.js';

export const HOST = '127.0.0.1';

/** Starts a program on a free port and waits until it answers. `stop` also ends its children. */
export async function serve(cwd, command, env) {
  const port = await freePort();
  const [program, ...args] = command(`${port}`);
  const child = spawn(program, args, { cwd, env: { ...shellEnv, ...env }, detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const url = `http://${HOST}:${port}`;
  const stop = () => void (child.exitCode === null && process.kill(-child.pid));
  try {
    await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 200 });
  } catch (cause) {
    stop();
    throw new Error(`${program} did not answer:\n${output}`, { cause });
  }
  return { url, stop, output: () => output };
}

const bin = (app, name) => join(app, 'node_modules/.bin', name);

/** Runs `vite preview` or `vite dev` in an app. */
export const serveVite = (app, command) =>
  serve(app, (port) => [bin(app, 'vite'), command, '--host', HOST, '--port', port, '--strictPort']);

/** Runs `next start` or `next dev` in an app. */
export const serveNext = (app, command = 'start') =>
  serve(app, (port) => [bin(app, 'next'), command, '--hostname', HOST, '--port', port]);
