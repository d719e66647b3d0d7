interface Props<Key extends string> {
  label: string;
  names: Record<Key, string>;
  hidden: readonly Key[];
  onChange: (hidden: Key[]) => void;
}

/** One toggle for each key of `names`. Keys that are type groups take their colour. */
export function FilterChips<Key extends string>({ label, names, hidden, onChange }: Props<Key>) {
  return (
    <div className="cluster" role="group" aria-label={label}>
      {(Object.keys(names) as Key[]).map((key) => (
        <button
          key={key}
          className="filter"
          data-group={key}
          aria-pressed={!hidden.includes(key)}
          onClick={() => onChange(hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key])}
        >
          {names[key]}
        </button>
      ))}
    </div>
  );
}
