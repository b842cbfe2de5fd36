// Real programs around a contest, each on loopback and for the length of one test.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { inject, onTestFinished, vi } from 'vitest';
import { findServer, freePort, ownerOf } from '../../scripts/postgres.js';
import { listen, newFolder } from './harness.js';

/** A server process. A request that it does not live to answer gives `undefined`. */
export function startSite(settings, execArgv = []) {
  const child = fork(inject('site'), [JSON.stringify(settings)], { execArgv });
  const exited = once(child, 'exit');
  const listening = once(child, 'message');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  async function post(body, headers) {
    const [port] = await Promise.race([listening, exited.then(() => [])]);
    return fetch(`http://127.0.0.1:${port}`, { method: 'POST', body, headers });
  }
  const send = (request, headers) =>
    post(JSON.stringify(request), headers)
      .then((response) => response.json())
      .catch(() => undefined);
  async function skip(ms) {
    await listening;
    child.send(ms);
    await once(child, 'message');
  }
  return { post, send, skip, kill };
}

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy()));
    socket.on('error', () => resolve(false));
  });

async function startProgram(name, configure, flags) {
  const [folder, port] = [newFolder(), await freePort()];
  const file = join(folder, 'conf');
  writeFileSync(file, configure(folder, port));
  const child = spawn(findServer(name), flags(file, folder), {
    ...ownerOf(folder),
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  onTestFinished(() => child.kill('SIGKILL') && exited);
  await vi.waitUntil(() => isListening(port), 30_000);
  return port;
}

/** PgBouncer in transaction mode, with fewer connections than it has clients. Gives its address. */
export async function startPgBouncer(address) {
  const url = new URL(address);
  const configure = (_, port) => `
[databases]
* = host=127.0.0.1 port=${url.port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
`;
  url.port = await startProgram('pgbouncer', configure, (file) => [file]);
  return url.href;
}

/** nginx with one `location` block's text. Gives its port. */
export function startNginx(location) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const configure = (folder, port) => `
    daemon off; master_process off; pid ${folder}/pid; events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${folder}/${name};`).join(' ')}
      server { listen 127.0.0.1:${port}; ${location} }
    }`;
  return startProgram('nginx', configure, (file, folder) => [
    '-c',
    file,
    '-e',
    join(folder, 'log'),
  ]);
}

/** A relay to PostgreSQL. `drop` makes its connections so far go silent, as a firewall does. */
export async function startRelay(address) {
  const url = new URL(address);
  const target = url.port;
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(target, '127.0.0.1');
    sockets.push(
      near.on('error', () => {}),
      far.on('error', () => {}),
    );
    near.pipe(far).pipe(near);
  });
  url.port = await listen(relay);
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
  return { address: url.href, drop: () => sockets.forEach((socket) => socket.unpipe()) };
}
