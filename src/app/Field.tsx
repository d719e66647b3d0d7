import { useState } from 'react';

interface Props {
  label: string;
  type: 'date' | 'number';
  value: string;
  /** Gets the empty string when the field is cleared. What it throws is shown beside the field. */
  onCommit: (value: string) => void;
}

const LIMITS = { date: { min: '1900-01-01', max: '2199-12-31' }, number: { min: -40_000, max: 40_000, step: 1 } };

/** Takes a value as soon as it is whole, and leaves one that is half typed alone. */
export function Field({ label, type, value, onCommit }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  return (
    <label className="cluster field">
      {label}
      <input
        type={type}
        {...LIMITS[type]}
        value={typed ?? value}
        aria-invalid={error !== null}
        onChange={({ target }) => {
          setTyped(target.value);
          setError(null);
          try {
            if (target.validity.valid) onCommit(target.value);
          } catch (refusal) {
            setError((refusal as Error).message);
          }
        }}
        onBlur={() => {
          setTyped(null);
          setError(null);
        }}
      />
      {error && (
        <span className="alert" role="alert">
          {error}
        </span>
      )}
    </label>
  );
}
