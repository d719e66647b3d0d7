import './dialog.css';
import * as Radix from '@radix-ui/react-dialog';
import type { ReactNode } from 'react';
import { showDialog } from './state/store';

export function Dialog({ title, wide, children }: { title: string; wide?: boolean; children: ReactNode }) {
  return (
    <Radix.Root open onOpenChange={() => showDialog(null)}>
      <Radix.Portal>
        <Radix.Overlay className="overlay" />
        <Radix.Content className="dialog" data-wide={wide || undefined} aria-describedby={undefined}>
          <Radix.Title>{title}</Radix.Title>
          <div className="dialog-body" tabIndex={wide ? 0 : undefined}>
            {children}
          </div>
          <Radix.Close className="close" aria-label="Close">
            ×
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
