import { groups } from 'd3';
import { Dialog } from '../Dialog';
import { useStore } from '../state/store';
import { keyWords } from './Keys';
import { commandsOf } from './table';

export function Help() {
  const commands = useStore(commandsOf).filter(({ keys }) => keys);
  return (
    <Dialog title="Keys" wide>
      <div className="help">
        {groups(commands, ({ group }) => group).map(([group, members]) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul>
              {members.map(({ id, title, keys }) => (
                <li key={id}>
                  {title}
                  <span>
                    <kbd>{keyWords(keys![0]!)}</kbd>
                  </span>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
