import propDocs from 'virtual:prop-docs';
import { defaultsOf, optionsOf, sliderOf } from '../storybook/ruleControls.js';
import { Choice } from './Choice.js';
import { GAMES, isSetByLevel, type Design } from './design.js';

interface Props {
  design: Design;
  onChange(rules: Design['rules']): void;
}

/** A field for each rule that is a number or a choice, made from the game's option declarations. */
export function RulesForm({ design, onChange }: Props) {
  const { game, main } = GAMES[design.name];
  const options = optionsOf(game);
  const defaults = defaultsOf(game, design);
  const editable = Object.keys(options).filter(
    (rule) => (options[rule]!.choices || options[rule]!.max) && !isSetByLevel(design, rule),
  );

  function field(rule: string) {
    const { choices } = options[rule]!;
    const value = design.rules[rule] ?? defaults[rule];
    const set = (next: unknown) => onChange({ ...design.rules, [rule]: next });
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
              {...sliderOf(game, rule, defaults[rule])}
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
      <div className="fields">{editable.filter((rule) => main.includes(rule)).map(field)}</div>
      {more.length > 0 && (
        <details>
          <summary>More rules</summary>
          <div className="fields">{more.map(field)}</div>
        </details>
      )}
    </>
  );
}
