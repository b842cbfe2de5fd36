import { snake } from 'grid-arcade/engine';
import { useState } from 'react';
import { exportsLike } from '../code/exports.js';
import { toCode } from '../code/toCode.js';
import { Choice } from './Choice.js';
import { CopyCode } from './CopyCode.js';
import { GAMES, propsOf, THEMES, type Design } from './design.js';
import { LevelPainter } from './LevelPainter.js';
import { EMPTY_LEVEL, withoutOpenPortals } from './paint.js';
import './playground.css';
import { RulesForm } from './RulesForm.js';

const LEVELS = {
  none: undefined,
  'paint your own': EMPTY_LEVEL,
  ...Object.fromEntries(
    Object.entries(exportsLike(/Level$/)).map(([name, level]) => [
      name.replace('Level', ''),
      level,
    ]),
  ),
} as Record<string, string | undefined>;

/** A level in the one spelling that the painter edits. */
const tidy = (level: string) => snake.options.level.check(level, 'level');

/** The game's own box already shows what is wrong with a design. */
const ignore = () => {};

/** Choose a game, its rules and a theme, paint a level, play the result and copy its code. */
export function Playground() {
  const [design, setDesign] = useState<Design>({ name: 'Snake', rules: {} });
  const [template, setTemplate] = useState('none');
  const change = (part: Partial<Design>) => setDesign({ ...design, ...part });
  const { name, preset, theme, renderer, level } = design;
  const { game, View } = GAMES[name];
  const props = propsOf({ ...design, level: level && withoutOpenPortals(level) });

  function chooseGame(name: Design['name']) {
    setDesign({ name, theme, renderer, rules: {} });
    setTemplate('none');
  }

  function chooseLevel(template: string) {
    change({ level: LEVELS[template] });
    setTemplate(template);
  }

  return (
    <div className="playground">
      <section aria-label="Design">
        <h1>Playground</h1>
        <div className="fields">
          <Choice
            label="Game"
            value={name}
            choices={Object.keys(GAMES) as Design['name'][]}
            onChange={chooseGame}
          />
          {game.presets && (
            <Choice
              label="Preset"
              value={preset}
              choices={Object.keys(game.presets)}
              onChange={(preset) => change({ preset, rules: {} })}
            />
          )}
          <Choice
            label="Theme"
            value={theme}
            choices={[undefined, ...Object.keys(THEMES)]}
            onChange={(theme) => change({ theme })}
          />
          <Choice
            label="Board"
            value={renderer}
            choices={['canvas', 'dom']}
            onChange={(renderer) => change({ renderer })}
          />
          {name === 'Snake' && (
            <Choice
              label="Level"
              value={template}
              choices={Object.keys(LEVELS)}
              onChange={chooseLevel}
            />
          )}
        </div>
        {level && (
          <LevelPainter
            level={tidy(level)}
            onChange={(edit) => setDesign((old) => ({ ...old, level: edit(tidy(old.level!)) }))}
          />
        )}
        <div className="heading">
          <h2>Rules</h2>
          <button type="button" onClick={() => change({ rules: {} })}>
            Reset rules
          </button>
        </div>
        <RulesForm design={design} onChange={(rules) => change({ rules })} />
      </section>
      <section aria-label="Result" className={level && 'bare-screens'}>
        <View {...props} onError={ignore} />
        <CopyCode code={toCode(`${name}Game`, props)} />
      </section>
    </div>
  );
}
