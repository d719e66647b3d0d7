import { Picker } from '../Picker';
import { useStore } from '../state/store';
import { isAvailable } from './command';
import { Keys } from './Keys';
import { commandsOf } from './table';

export function Palette() {
  const state = useStore();
  const find = (typed: string) =>
    commandsOf(state)
      .filter(
        (command) =>
          isAvailable(command, state) &&
          typed.split(' ').every((word) => `${command.title} ${command.group}`.toLowerCase().includes(word)),
      )
      .map(({ id, title, keys, run }) => ({
        key: id,
        content: (
          <>
            {title}
            <Keys keys={keys} />
          </>
        ),
        choose: run,
      }));
  return <Picker title="Commands" placeholder="Type a command" find={find} />;
}
