import type { Frame } from '../../engine/core/frame.js';
import { checkFields, decimal, flag, oneOf } from '../../engine/core/options.js';
import { anyOf, refuse } from '../../engine/core/refuse.js';
import type { Settings } from '../session/settings.js';

const MAX_DOM_CELLS = 250_000;

function checkNames(name: string, given: unknown = {}, known: string[]) {
  if (typeof given !== 'object') refuse(name, given, 'an object');
  for (const key in given as object) {
    if (!known.includes(key)) refuse(`A name in ${name}`, key, anyOf(known));
  }
}

function checkControls({ actions }: Frame['game'], controls: Settings['controls']) {
  checkNames('controls', controls, ['keys', 'scope', 'pad', 'stepMode']);
  const { keys, ...rest } = controls ?? {};
  const declared = {
    scope: oneOf('focus', 'page'),
    pad: oneOf<unknown>(false, true, 'touch'),
    stepMode: flag(false),
  };
  checkFields(declared, rest, 'controls.');
  for (const own of [keys].flat()) {
    checkNames('controls.keys', own, Object.keys(actions));
    for (const [action, codes = []] of Object.entries(own ?? {})) {
      // The usual slip is a letter, which would never match.
      for (const code of [codes].flat()) {
        if (!/^[A-Z]\w+$/.test(code))
          refuse(`controls.keys.${action}`, code, 'an event.code such as "KeyW"');
      }
    }
  }
}

function checkPilots({ pilots, attract }: Settings) {
  if (pilots && !Array.isArray(pilots)) refuse('pilots', pilots, 'a list with one entry a player');
  const check = (name: string, pilot: unknown) =>
    pilot && typeof pilot !== 'function' && refuse(name, pilot, 'a function');
  pilots?.forEach((pilot, player) => check(`pilots[${player}]`, pilot));
  check('attract', attract);
}

/** Throws an error that names the first setting that this game cannot be shown with. */
export function checkSettings({ game, grid }: Frame, settings: Settings): undefined {
  const cells = grid.columns * grid.rows;
  const { renderer, speed, cellSize, smooth, theme, art, controls } = settings;
  const declared = {
    renderer: oneOf('canvas', 'dom'),
    speed: decimal(1, 0.1, 100),
    cellSize: decimal(1, 0.1, 10_000),
    smooth: flag(true),
  };
  checkFields(declared, { renderer, speed, cellSize, smooth }, '');
  if (renderer === 'dom' && cells > MAX_DOM_CELLS) {
    refuse('columns × rows', cells, `at most ${MAX_DOM_CELLS} with renderer "dom"`);
  }
  checkNames('theme', theme, ['colors', 'font', 'style', 'tiles']);
  checkNames('theme.tiles', theme?.tiles, Object.keys(game.tiles));
  checkNames('art.tiles', art?.tiles, Object.keys(game.tiles));
  checkControls(game, controls);
  checkPilots(settings);
}
