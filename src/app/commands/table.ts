/** The one table behind keys, buttons, menus, the palette and the help. */
import { ADJUDICATION_COMMANDS } from '../agreement/adjudicating';
import { PROJECT_COMMANDS } from '../project/commands';
import { reviewCommands } from '../review/commands';
import { schemeOf } from '../review/review-state';
import { nextStep, retrace } from '../state/editing';
import { type Mode, MODE_NAMES, select, showDialog, type State, useStore } from '../state/store';
import { TIMELINE_COMMANDS } from '../timeline/commands';
import { type Command, inGroup } from './command';

const GENERAL = inGroup('General', undefined, [
  {
    id: 'undo',
    title: 'Undo',
    keys: ['Mod+z'],
    enabled: (state) => nextStep(state, 'undo'),
    run: () => retrace('undo'),
  },
  {
    id: 'redo',
    title: 'Redo',
    keys: ['Mod+Shift+z', 'Mod+y'],
    enabled: (state) => nextStep(state, 'redo'),
    run: () => retrace('redo'),
  },
  { id: 'palette', title: 'All commands', keys: ['Mod+k'], run: () => showDialog('palette') },
  { id: 'help', title: 'Keys', keys: ['?'], run: () => showDialog('help') },
  {
    id: 'deselect',
    title: 'Close the details',
    keys: ['Escape'],
    modes: ['read'],
    enabled: ({ selection }) => selection,
    run: () => select(null),
  },
  ...Object.entries(MODE_NAMES).map(([mode, name]) => ({
    id: `mode-${mode}`,
    title: `Go to ${name}`,
    run: () => useStore.setState({ mode: mode as Mode }),
  })),
]);

const tables = new Map<string, Command[]>();

/** The label keys follow the open note's scheme. */
export function commandsOf(state: State): Command[] {
  const scheme = schemeOf(state);
  if (!tables.has(scheme))
    tables.set(scheme, [
      ...reviewCommands(scheme),
      ...ADJUDICATION_COMMANDS,
      ...TIMELINE_COMMANDS,
      ...GENERAL,
      ...PROJECT_COMMANDS,
    ]);
  return tables.get(scheme)!;
}
