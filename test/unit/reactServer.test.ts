import * as kit from 'grid-arcade';
import { expect, test } from 'vitest';
import * as forServer from '../../src/react-server.js';

test('a server component gets a stand-in for each component and hook, and all else as it is', () => {
  const names = Object.keys(kit).sort();
  expect(Object.keys(forServer).sort()).toEqual(names);
  const replaced = names.filter((name) => forServer[name] !== kit[name]);
  expect(replaced).toEqual(names.filter((name) => /^([A-Z]|use)/.test(name)));
});

test('a hook that a server component calls says what its file needs', () => {
  expect(forServer.useGame).toThrow(/useGame .* 'use client'/);
});
