import '../dialog.css';
import * as Menu from '@radix-ui/react-dropdown-menu';
import { Fragment } from 'react';
import { useStore } from '../state/store';
import { isAvailable } from './command';
import { Keys } from './Keys';
import { commandsOf } from './table';

export function CommandMenu({ name, groups }: { name: string; groups: string[] }) {
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger>{name} ▾</Menu.Trigger>
      <Menu.Portal>
        <Menu.Content
          className="menu"
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <Items groups={groups} />
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  );
}

function Items({ groups }: { groups: string[] }) {
  const state = useStore();
  return groups.map((group, index) => (
    <Fragment key={group}>
      {index > 0 && <Menu.Separator />}
      {commandsOf(state)
        .filter((command) => command.group === group)
        .map((command) => (
          <Menu.Item key={command.id} disabled={!isAvailable(command, state)} onSelect={() => command.run()}>
            {command.title}
            <Keys keys={command.keys} />
          </Menu.Item>
        ))}
    </Fragment>
  ));
}
