import './shell.css';
import type { DragEvent } from 'react';
import { StartPage } from '../start/StartPage';
import { openFiles } from '../state/reading';
import { useStore } from '../state/store';
import { Header } from './Header';
import { Workbench } from './Workbench';

const carriesFiles = (event: DragEvent) => event.dataTransfer.types.includes('Files');

export function App() {
  const suggested = useStore((state) => state.suggested);
  const failure = useStore(({ run, draftError }) => draftError ?? (run?.state === 'failed' ? run.message : null));
  return (
    <div
      className="app"
      onDragOver={(event) => carriesFiles(event) && event.preventDefault()}
      onDrop={(event) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        void openFiles([...event.dataTransfer.files]);
      }}
    >
      <Header />
      {failure && (
        <p className="alert" role="alert">
          {failure}
        </p>
      )}
      {suggested ? <Workbench key={suggested.text} suggested={suggested} /> : <StartPage />}
      <footer>
        Chartline is not a medical device and is not clinically validated. The models make mistakes: check against the
        note.
      </footer>
    </div>
  );
}
