interface Props<Value> {
  label: string;
  value: Value | undefined;
  choices: readonly Value[];
  /** What `undefined` is called in the list. */
  unset?: string;
  /** What each other choice is called, if not by its own text. */
  nameOf?(value: Value): string;
  onChange(value: Value): void;
}

/** A labelled list to pick from. Without a value it shows the first. */
export function Choice<Value>({
  label,
  value,
  choices,
  unset = 'default',
  nameOf = String,
  onChange,
}: Props<Value>) {
  return (
    <label className="field">
      {label}
      <select
        value={Math.max(0, choices.indexOf(value!))}
        onChange={({ target }) => onChange(choices[+target.value]!)}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {choice === undefined ? unset : nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
