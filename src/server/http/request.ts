import type { ContestAction, ContestRequest } from '../../engine/contest/protocol.js';
import { anyOf, show } from '../../engine/core/refuse.js';
import { Refusal } from '../refusal.js';

/** Whether a value has the form of a key, a nonce or an id. */
export const isToken = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]{20,100}$/.test(value);

interface Kind {
  allowed: string;
  test(value: unknown): boolean;
}

const token: Kind = { allowed: '20 to 100 letters, digits, - or _', test: isToken };
const text: Kind = { allowed: 'a string', test: (value) => typeof value === 'string' };
const number: Kind = { allowed: 'a number', test: Number.isFinite };

const FIELDS: Record<ContestAction, Record<string, Kind>> = {
  read: {},
  start: { nonce: token },
  claim: { attempt: token, score: number, replay: text },
  enter: { attempt: token, replay: text },
  name: { name: text },
  watch: { entry: token },
};

const bad = (name: string, value: unknown, allowed: string) =>
  new Refusal('bad-request', `${name} must be ${allowed}, but is ${show(value)}.`);

const unreadable = () => Promise.reject(new Refusal('bad-request', 'The body cannot be read.'));

/** Reads no further than the limit, whatever length the request states. */
async function readText({ body, headers }: Request, maxBytes: number): Promise<string> {
  const tooLarge = () => new Refusal('too-large', `A request has at most ${maxBytes} bytes.`);
  if (Number(headers.get('Content-Length')) > maxBytes) throw tooLarge();
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let read = '';
  for (let bytes = 0; bytes <= maxBytes;) {
    const { value } = (await reader?.read().catch(unreadable)) ?? {};
    if (!value) return read + decoder.decode();
    bytes += value.length;
    read += decoder.decode(value, { stream: true });
  }
  throw tooLarge();
}

function parse(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    throw new Refusal('bad-request', 'The body is not valid JSON.');
  }
}

/** What an HTTP request asks for. Refuses anything that the protocol does not have. */
export async function readRequest(request: Request, maxBytes: number): Promise<ContestRequest> {
  const { method } = request;
  if (method === 'GET' || method === 'HEAD') return { action: 'read' };
  if (method !== 'POST') throw bad('The method', method, 'GET or POST');

  const body = parse(await readText(request, maxBytes));
  const actions = Object.keys(FIELDS) as ContestAction[];
  const action = actions.find((known) => known === body.action);
  if (!action) throw bad('The action', body.action, anyOf(actions));
  const fields = body.key === undefined ? FIELDS[action] : { ...FIELDS[action], key: token };
  for (const [name, { test, allowed }] of Object.entries(fields)) {
    if (!test(body[name])) throw bad(`The field ${name}`, body[name], allowed);
  }
  return body as unknown as ContestRequest;
}
