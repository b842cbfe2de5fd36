import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram } from './chromium.js';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if it is installed. */
export function postgresFolder() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const initdb =
    versions.map((version) => join(DEBIAN, version, 'bin/initdb')).find(existsSync) ??
    findProgram('initdb');
  return initdb && dirname(realpathSync(initdb));
}

/** A server's program. Debian keeps some where only root's PATH leads. */
export const findServer = (name) => findProgram(name) ?? [`/usr/sbin/${name}`].find(existsSync);

/** A port of loopback that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Whom to run a server as, and gives them its folder. PostgreSQL and PgBouncer do not run as root. */
export function ownerOf(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((id) => Number(execFileSync('id', [id, 'nobody'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** Starts an empty PostgreSQL server on loopback. `settings` are as in `postgresql.conf`. */
export async function startPostgres(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'grid-arcade-postgres-'));
  const options = { ...ownerOf(folder), cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const program = (name) => join(postgresFolder(), name);
  const init = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync', folder];
  execFileSync(program('initdb'), init, options);

  const port = await freePort();
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`);
  const server = spawn(program('postgres'), ['-D', folder, ...flags], options);
  const exited = once(server, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (text) => {
      log += text;
      if (log.includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });

  return {
    address: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async stop() {
      server.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
