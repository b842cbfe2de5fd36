import propDocs from 'virtual:prop-docs';
import { optionsOf, sliderOf } from '../storybook/ruleControls.js';
import { Choice } from './Choice.js';
import { defaultsIn, editableRules, GAMES, isSetByLevel } from './design.js';
import type { Design, Rules } from './design.js';
import type { Change } from './useDesign.js';

/** A field for each rule that is a number or a choice, made from the game's option declarations. */
export function RulesForm({ design, change }: { design: Design; change: Change }) {
  const { game, main } = GAMES[design.name];
  const options = optionsOf(game);
  const defaults = defaultsIn(design);
  const rules = design.rules[design.name] ?? {};
  const editable = editableRules(game).filter((rule) => !isSetByLevel(design, rule));
  const setRules = (next: Rules, gesture?: string) =>
    change((old) => ({ rules: { ...old.rules, [old.name]: next } }), gesture);

  function field(rule: string) {
    const { choices } = options[rule]!;
    const value = rules[rule] ?? defaults[rule];
    const set = (next: unknown) => setRules({ ...rules, [rule]: next }, choices ? undefined : rule);
    return (
      <div key={rule} title={propDocs[`${design.name}Game`]?.[rule]?.description}>
        {choices ? (
          <Choice label={rule} value={value} choices={choices} onChange={set} />
        ) : (
          <label className="field">
            <span>
              {rule} <b aria-hidden>{Math.round(value as number)}</b>
            </span>
            <input
              type="range"
              {...sliderOf(game, rule, value)}
              value={value as number}
              onChange={({ target }) => set(target.valueAsNumber)}
            />
          </label>
        )}
      </div>
    );
  }

  const more = editable.filter((rule) => !main.includes(rule));
  return (
    <>
      <div className="heading">
        <h2>Rules</h2>
        <button type="button" onClick={() => setRules({ preset: rules.preset })}>
          Reset rules
        </button>
      </div>
      <div className="fields">
        {game.presets && (
          <Choice
            label="Preset"
            value={rules.preset}
            choices={Object.keys(game.presets)}
            onChange={(preset) => setRules({ ...rules, preset })}
          />
        )}
        {editable.filter((rule) => main.includes(rule)).map(field)}
      </div>
      {more.length > 0 && (
        <details>
          <summary>More rules</summary>
          <div className="fields">{more.map(field)}</div>
        </details>
      )}
    </>
  );
}
