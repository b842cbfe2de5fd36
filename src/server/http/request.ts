import type { DashboardRequest } from '../../engine/contest/organiser.js';
import { MAX_ROWS, type ContestRequest } from '../../engine/contest/protocol.js';
import { anyOf, show } from '../../engine/core/refuse.js';
import { checkOpenings } from '../../engine/replay/json.js';
import { Refusal } from '../refusal.js';

/** Anything that a page or the dashboard can ask. */
export type AnyRequest = ContestRequest | DashboardRequest;

export const isFromDashboard = (asked: AnyRequest): asked is DashboardRequest =>
  ['log-in', 'log-out', 'rules', 'organise'].includes(asked.action);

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

const flag: Kind = { allowed: 'true or false', test: (value) => typeof value === 'boolean' };

const shortText: Kind = {
  allowed: 'a string of up to 500 characters',
  test: (value) => typeof value === 'string' && value.length <= 500,
};

const rows: Kind = {
  allowed: `an integer from 1 to ${MAX_ROWS}`,
  test: (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_ROWS,
};

const language: Kind = {
  allowed: 'a language tag such as "de"',
  test: (value) => typeof value === 'string' && /^[a-z\d-]{2,35}$/i.test(value),
};

const list: Kind = {
  allowed: 'a list of up to 50 values',
  test: (value) => Array.isArray(value) && value.length <= 50,
};

const optional = ({ allowed, test }: Kind): Kind => ({
  allowed,
  test: (value) => value === undefined || test(value),
});

const FIELDS: Record<AnyRequest['action'], Record<string, Kind>> = {
  read: { rows: optional(rows), nonce: optional(token) },
  poll: {},
  start: { nonce: token, unplayed: optional(flag) },
  claim: { attempt: token, score: number, replay: text },
  enter: { attempt: token, replay: text },
  name: { name: text },
  watch: { entry: token },
  'sign-up': {
    email: shortText,
    consent: shortText,
    optIns: list,
    lang: optional(language),
    form: optional(text),
  },
  confirm: { code: shortText },
  'sign-out': {},
  'log-in': { password: shortText },
  'log-out': { token },
  rules: { token: optional(token) },
  organise: { token: optional(token), call: shortText, args: list },
};

const bad = (name: string, value: unknown, allowed: string) =>
  new Refusal('bad-request', `${name} must be ${allowed}, but is ${show(value)}.`);

function parse(json: string): Record<string, unknown> {
  try {
    checkOpenings(json);
    return JSON.parse(json) ?? {};
  } catch {
    throw new Refusal('bad-request', 'The body is not valid JSON, or is not one small object.');
  }
}

/** What a request's body asks for. Refuses any action that the protocol does not have, and drops other fields. */
export function parseRequest(method: string, json: string): AnyRequest {
  if (method === 'GET' || method === 'HEAD') return { action: 'read' };
  if (method !== 'POST') throw bad('The method', method, 'GET or POST');

  const body = parse(json);
  const actions = Object.keys(FIELDS) as AnyRequest['action'][];
  const action = actions.find((known) => known === body.action);
  if (!action) throw bad('The action', body.action, anyOf(actions));
  const request: Record<string, unknown> = { action };
  for (const [name, { test, allowed }] of Object.entries({
    ...FIELDS[action],
    key: optional(token),
  })) {
    if (!test(body[name])) throw bad(`The field ${name}`, body[name], allowed);
    request[name] = body[name];
  }
  return request as AnyRequest;
}
