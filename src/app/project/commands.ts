import { changeSettings } from '../../document/edits';
import { inGroup } from '../commands/command';
import { edit } from '../state/editing';
import { switchPack } from '../state/models';
import { closeNote, eraseAll, removeNote, stepNote, togglePrivate } from '../state/notes';
import { isPrivate, project } from '../state/project';
import { pauseReading, read, resumeReading } from '../state/reading';
import { showDialog, type State, tellError, useStore } from '../state/store';
import { toggleTheme } from '../state/theme';
import { pickFiles, pickSources } from './picking';
import { withExchange } from './with-exchange';

const hasNote = ({ note }: State) => note;
const hasNotes = ({ summaries }: State) => summaries.length > 0;

/** Annotators always have the list. Others get it once there is a choice. */
export function showsNotes({ showsNotes: chosen, summaries, mode, note }: State): boolean {
  return (
    summaries.length > 0 &&
    mode !== 'corpus' &&
    (chosen ?? (!note || mode === 'annotate' || (mode !== 'read' && summaries.length > 1)))
  );
}

function add(what: 'files' | 'folder'): void {
  const picked = pickSources(what);
  withExchange(async ({ importSources }) => importSources(await picked));
}

function compare(): void {
  const picked = pickSources('files');
  useStore.setState({ mode: 'agreement' });
  withExchange(async ({ compareWith }) => compareWith(await picked));
}

function toggleDone(): void {
  const done = !useStore.getState().document!.done;
  edit(done ? 'Marked as done' : 'Reopened', changeSettings({ done }));
}

export const PROJECT_COMMANDS = [
  ...inGroup('Notes', undefined, [
    { id: 'new-note', title: 'New note', enabled: hasNote, run: closeNote },
    { id: 'next-note', title: 'Next note', keys: ['J'], enabled: hasNotes, run: () => stepNote(1) },
    { id: 'previous-note', title: 'Previous note', keys: ['K'], enabled: hasNotes, run: () => stepNote(-1) },
    {
      id: 'list',
      title: 'Show or hide the list of notes',
      enabled: hasNotes,
      run: () => useStore.setState((state) => ({ showsNotes: !showsNotes(state) })),
    },
    { id: 'done', title: 'Mark the note as done, or reopen it', keys: ['D'], enabled: hasNote, run: toggleDone },
    {
      id: 'read',
      title: 'Have the models read this note',
      enabled: ({ note, reading, settings }) => note && reading !== note.id && !settings.blind,
      run: () => void read(useStore.getState().note!.id),
    },
    { id: 'history', title: 'History of this note…', enabled: hasNote, run: () => showDialog('history') },
    { id: 'remove-note', title: 'Delete this note…', enabled: hasNote, run: () => void removeNote() },
  ]),
  ...inGroup('Files', undefined, [
    { id: 'add-files', title: 'Open files, a zip or a backup…', run: () => add('files') },
    { id: 'add-folder', title: 'Open a folder…', run: () => add('folder') },
    { id: 'export', title: 'Export…', enabled: hasNotes, run: () => showDialog('export') },
    {
      id: 'back-up',
      title: 'Back up the project',
      keys: ['Mod+s'],
      enabled: hasNotes,
      run: () => withExchange(({ backUp }) => backUp()),
    },
    {
      id: 'blank-copy',
      title: 'Save a blank copy for a second annotator',
      enabled: hasNotes,
      run: () => withExchange(({ shareBlankCopy }) => shareBlankCopy()),
    },
    { id: 'compare', title: 'Compare with another annotator’s file…', enabled: hasNotes, run: compare },
  ]),
  ...inGroup('Project', undefined, [
    { id: 'settings', title: 'Name, labels and blind mode…', run: () => showDialog('settings') },
    {
      id: 'pack',
      title: 'Use a model pack from a folder…',
      run: () => void pickFiles('folder').then(switchPack).catch(tellError),
    },
    { id: 'theme', title: 'Switch between light and dark', run: () => toggleTheme(!isPrivate()) },
    { id: 'private', title: 'Enter or leave private mode', run: () => void togglePrivate() },
    { id: 'erase', title: 'Erase everything…', run: () => void eraseAll() },
  ]),
  ...inGroup('Background', undefined, [
    { id: 'pause', title: 'Pause the models', enabled: ({ reading }) => reading, run: pauseReading },
    {
      id: 'resume',
      title: 'Read the waiting notes',
      enabled: ({ reading, settings }) => !reading && !settings.blind,
      run: resumeReading,
    },
    {
      id: 'save',
      title: 'Try saving again',
      enabled: ({ saving }) => saving.state === 'failed',
      run: () => void project().save(),
    },
  ]),
];
