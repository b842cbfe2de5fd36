import type { Game } from './game.js';
import { MAX_ACTIONS } from './input.js';
import { checkFields, oneOf } from './options.js';
import { anyOf, checkKeys, checkKind, refuse } from './refuse.js';
import { EMPTY_GLYPH } from './text.js';

/** A cell keeps its tile's number in twelve bits. */
const MAX_TILES = 4095;

/** What each part of a definition is. A `?` marks one that may be left out. */
const PARTS: Record<keyof Game, string> = {
  id: 'a string',
  actions: 'an object',
  tiles: 'an object',
  events: 'a list?',
  options: 'an object',
  presets: 'an object?',
  drag: 'a boolean?',
  taps: 'a boolean?',
  tapOn: 'a string?',
  secondTap: 'a boolean?',
  turns: 'a boolean?',
  undo: 'a boolean?',
  losesPoints: 'a boolean?',
  fairStart: 'a boolean?',
  tools: 'an object?',
  resolve: 'a function?',
  init: 'a function',
  step: 'a function',
  copy: 'a function?',
  status: 'a function',
  untimed: 'a function?',
  sprites: 'a function?',
  camera: 'a function?',
  ignores: 'a function?',
  refuses: 'a function?',
};

function checkParts(game: Game): void {
  checkKeys(game, Object.keys(PARTS), game.id);
  for (const [name, kind] of Object.entries(PARTS)) {
    const part = game[name as keyof Game];
    if (part === undefined && kind.endsWith('?')) continue;
    checkKind(part, kind.replace('?', ''), `${game.id}: ${name}`);
  }
}

function checkCount(count: number, most: number, name: string): void {
  if (count > most) refuse(name, count, `at most ${most}`);
}

function checkActions({ id, actions, tools }: Game): void {
  checkCount(Object.keys(actions).length, MAX_ACTIONS, `${id}: the number of actions`);
  for (const [action, delivery] of Object.entries(actions)) {
    oneOf('queued', 'held').check(delivery, `${id}: action ${action}`);
  }
  if (!tools) return;
  checkKind(tools.actions, 'a list', `${id}: tools.actions`);
  for (const action of [...tools.actions, tools.holdStill]) {
    if (!Object.hasOwn(actions, action)) {
      refuse(`${id}: a tool`, action, anyOf(Object.keys(actions)));
    }
  }
}

function checkTaps({ id, taps, tapOn = 'lift', secondTap }: Game): void {
  oneOf('lift', 'land', 'drag').check(tapOn, `${id}: tapOn`);
  if (!taps && (secondTap || tapOn === 'drag')) {
    refuse(`${id}: taps`, taps, `true with ${secondTap ? 'secondTap' : "tapOn: 'drag'"}`);
  }
}

function checkTiles({ id, tiles }: Game): void {
  const names = Object.keys(tiles);
  checkCount(names.length, MAX_TILES, `${id}: the number of tiles`);
  if (names.includes('empty')) refuse(`${id}: a tile's name`, 'empty', 'another word');
  const owners = new Map([[EMPTY_GLYPH, 'the empty cell']]);
  const originals = ['empty', ...names.filter((tile) => typeof tiles[tile] === 'string')];
  for (const [tile, glyph] of Object.entries(tiles)) {
    const name = `${id}: tile ${tile}`;
    if (typeof glyph === 'object' && glyph) {
      if (!originals.includes(glyph.like)) refuse(`${name}.like`, glyph.like, anyOf(originals));
      continue;
    }
    if (typeof glyph !== 'string' || !/^.$/u.test(glyph)) {
      refuse(name, glyph, 'one character (a single code point)');
    }
    if (owners.has(glyph)) refuse(name, glyph, `a glyph that ${owners.get(glyph)} does not have`);
    owners.set(glyph, `tile ${tile}`);
  }
}

function checkOptions({ id, options, presets = {} }: Game): void {
  for (const name of new Set(['columns', 'rows', 'tickMs', ...Object.keys(options)])) {
    if (name === 'seed' || name === 'preset') {
      refuse(`${id}: an option's name`, name, 'other than seed and preset');
    }
    const option = options[name as keyof typeof options];
    if (typeof option?.check !== 'function') {
      refuse(`${id}: option ${name}`, option, 'declared, as by integer(20, 2, 100)');
    }
    option.check(option.default, `${id}: the default of ${name}`);
  }
  for (const [name, values] of Object.entries(presets)) {
    checkKind(values, 'an object', `${id}: preset ${name}`);
    checkFields(options, values, `${id}: preset ${name}.`);
  }
}

/** Throws an error that names the first fault in a game's definition. */
export function checkDefinition(definition: unknown): void {
  checkKind(definition, 'an object', "A game's definition");
  const game = definition as Game;
  if (typeof game.id !== 'string' || !game.id) refuse("A game's id", game.id, 'a name');
  checkParts(game);
  checkActions(game);
  checkTaps(game);
  checkTiles(game);
  checkOptions(game);
  game.events?.forEach((event) => checkKind(event, 'a string', `${game.id}: each event`));
}
