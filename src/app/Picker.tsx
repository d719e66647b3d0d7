import { Command } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { Dialog } from './Dialog';
import { showDialog } from './state/store';

const MOST_SHOWN = 60;

export interface Option {
  key: string;
  content: ReactNode;
  choose(): void;
}

interface Props {
  title: string;
  placeholder: string;
  /** The options for what has been typed, which is given in lower case. */
  find(typed: string): Option[];
}

/** Type, then choose with the arrows and Enter. */
export function Picker({ title, placeholder, find }: Props) {
  const [typed, setTyped] = useState('');
  return (
    <Dialog title={title}>
      <Command className="picker" label={title} shouldFilter={false}>
        <Command.Input placeholder={placeholder} spellCheck={false} value={typed} onValueChange={setTyped} />
        <Command.List>
          <Command.Empty className="empty">{typed ? 'Nothing matches.' : 'Start typing.'}</Command.Empty>
          {find(typed.trim().toLowerCase())
            .slice(0, MOST_SHOWN)
            .map(({ key, content, choose }) => (
              <Command.Item key={key} value={key} onSelect={() => (showDialog(null), choose())}>
                {content}
              </Command.Item>
            ))}
        </Command.List>
      </Command>
    </Dialog>
  );
}
