import { type ReactNode, useRef } from 'react';

interface ChoiceProps<Value extends string> {
  label: ReactNode;
  names: Partial<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, names, value, onChange }: ChoiceProps<Value>) {
  // After a choice with the mouse, the keys belong to the page again.
  const isByMouse = useRef(false);
  return (
    <label className="choice">
      <span>{label}</span>
      <select
        value={value}
        onPointerDown={() => (isByMouse.current = true)}
        onKeyDown={() => (isByMouse.current = false)}
        onChange={({ target }) => {
          onChange(target.value as Value);
          if (isByMouse.current) target.blur();
        }}
      >
        {Object.entries<string | undefined>(names).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label className="cluster check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
