import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { HOST } from './serve.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a folder as a plain web host does, with some headers on every file, and `api` at /api. */
export async function serveFiles(folder, headers, api) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, `http://${HOST}`).pathname;
    if (path === '/api') return api(request, response);
    const body = await readFile(join(folder, path)).catch(() => undefined);
    const type = TYPES[extname(path)] ?? 'text/plain';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...headers }).end(body);
  }).listen(0, HOST);
  await once(server, 'listening');
  return {
    url: `http://${HOST}:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
