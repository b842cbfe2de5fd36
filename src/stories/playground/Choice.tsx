interface Props<Value> {
  label: string;
  value: Value | undefined;
  choices: readonly Value[];
  /** What `undefined` is called in the list. */
  unset?: string;
  onChange(value: Value): void;
}

/** A labelled list to pick from. Without a value it shows the first. */
export function Choice<Value>({
  label,
  value,
  choices,
  unset = 'default',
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
            {String(choice ?? unset)}
          </option>
        ))}
      </select>
    </label>
  );
}
