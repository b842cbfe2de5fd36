import type { Frame } from '../../engine/core/frame.js';
import { checkFields, decimal, flag, oneOf, type Option } from '../../engine/core/options.js';
import { checkKeys, checkKind, refuse } from '../../engine/core/refuse.js';
import type { Settings } from '../session/settings.js';
import { checkTheme, checkTiles } from '../../looks/checkTheme.js';

const MAX_DOM_CELLS = 250_000;

/** Declares a setting of some types. A falsy value, as `on && value` gives, means none. */
const ofType = (...types: string[]): Option<unknown> => ({
  default: undefined,
  check: (value, name) =>
    value && !types.includes(typeof value) && refuse(name, value, `of type ${types.join(' or ')}`),
});

const callback = /* @__PURE__ */ ofType('function');
const toggle = /* @__PURE__ */ ofType('boolean');

/** The settings that one declaration can check. */
const PLAIN = {
  renderer: oneOf('canvas', 'dom'),
  speed: decimal(1, 0.1, 100),
  cellSize: decimal(1, 0.1, 10_000),
  smooth: flag(true),
  sound: toggle,
  autoStart: toggle,
  paused: toggle,
  autoSave: toggle,
  storageKey: ofType('string'),
  storage: ofType('object'),
  resume: ofType('string', 'object'),
  getSeed: callback,
  onStart: callback,
  onScore: callback,
  onEvent: callback,
  onGameOver: callback,
  onPausedChange: callback,
  onError: callback,
};

function checkControls({ actions }: Frame['game'], controls: Settings['controls']) {
  checkKeys(controls ?? {}, ['keys', 'scope', 'pad', 'stepMode'], 'controls');
  const { keys, ...rest } = controls ?? {};
  const declared = {
    scope: oneOf('focus', 'page'),
    pad: oneOf<unknown>(false, true, 'touch'),
    stepMode: flag(false),
  };
  checkFields(declared, rest, 'controls.');
  for (const own of [keys].flat()) {
    checkKeys(own ?? {}, Object.keys(actions), 'controls.keys');
    for (const [action, codes = []] of Object.entries(own ?? {})) {
      // The usual slip is a letter, which would never match.
      for (const code of [codes].flat()) {
        if (!/^[A-Z]\w+$/.test(code))
          refuse(`controls.keys.${action}`, code, 'an event.code such as "KeyW"');
      }
    }
  }
}

function checkPilots(pilots: Settings['pilots'], attract: unknown) {
  if (pilots && !Array.isArray(pilots)) refuse('pilots', pilots, 'a list with one entry a player');
  pilots?.forEach((pilot, player) => callback.check(pilot, `pilots[${player}]`));
  callback.check(attract, 'attract');
}

/** Throws an error that names the first setting that this game cannot be shown with. */
export function checkSettings({ game, grid }: Frame, settings: Settings): undefined {
  const cells = grid.columns * grid.rows;
  const { theme, art, labels, controls, pilots, attract, ...plain } = settings;
  checkFields<object>(PLAIN, plain, '');
  if (plain.renderer === 'dom' && cells > MAX_DOM_CELLS) {
    refuse('columns × rows', cells, `at most ${MAX_DOM_CELLS} with renderer "dom"`);
  }
  checkTheme(game, theme);
  checkTiles('art.tiles', game, art?.tiles);
  checkKind(labels ?? {}, 'an object', 'labels');
  checkControls(game, controls);
  checkPilots(pilots, attract);
}
