import './shell.css';
import { type ComponentType, type DragEvent, lazy, Suspense } from 'react';
import { Help } from '../commands/Help';
import { useKeys } from '../commands/keys';
import { Palette } from '../commands/Palette';
import { showsNotes } from '../project/commands';
import { HistoryDialog } from '../project/HistoryDialog';
import { NoteList } from '../project/NoteList';
import { droppedSources } from '../project/picking';
import { SaveFailure } from '../project/SaveState';
import { SettingsDialog } from '../project/SettingsDialog';
import { withExchange } from '../project/with-exchange';
import { CommentDialog } from '../review/CommentDialog';
import { TargetFinder, WordFinder } from '../review/Finders';
import { ReviewView } from '../review/ReviewView';
import { StartPage } from '../start/StartPage';
import { type DialogName, type Mode, useStore } from '../state/store';
import { Footer } from './Footer';
import { Header } from './Header';
import { Messages } from './Messages';
import { Workbench } from './Workbench';

const VIEWS: Record<Mode | 'start', ComponentType> = {
  start: StartPage,
  read: Workbench,
  annotate: ReviewView,
  agreement: lazy(() => import('../agreement/AgreementView')),
  pairs: lazy(() => import('../pairs/PairsView')),
  corpus: lazy(() => import('../corpus/CorpusView')),
};

const DIALOGS: Record<DialogName, ComponentType> = {
  palette: Palette,
  help: Help,
  export: lazy(() => import('../project/ExportDialog')),
  settings: SettingsDialog,
  history: HistoryDialog,
  comment: CommentDialog,
  'find-target': TargetFinder,
  'find-words': WordFinder,
};

const carriesFiles = (event: DragEvent) => event.dataTransfer.types.includes('Files');

function onDrop(event: DragEvent): void {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  const dropped = droppedSources(event.nativeEvent);
  withExchange(async ({ importSources }) => importSources(await dropped));
}

export function App() {
  const isReady = useStore((state) => state.ready);
  const hasList = useStore(showsNotes);
  const shown = useStore(({ mode, note, summaries }) =>
    note || (mode === 'corpus' && summaries.length > 0) ? mode : 'start',
  );
  const viewKey = useStore(({ mode, note }) => (mode === 'corpus' ? mode : note?.id));
  const dialog = useStore((state) => state.dialog);
  const View = VIEWS[shown];
  const OpenDialog = dialog ? DIALOGS[dialog] : null;
  useKeys();
  return (
    <div className="app" onDragOver={(event) => carriesFiles(event) && event.preventDefault()} onDrop={onDrop}>
      <Header />
      <SaveFailure />
      <Messages />
      <div className="body">
        {isReady && hasList && <NoteList />}
        <Suspense>{isReady && <View key={viewKey} />}</Suspense>
      </div>
      <Footer />
      <Suspense>{OpenDialog && <OpenDialog />}</Suspense>
    </div>
  );
}
