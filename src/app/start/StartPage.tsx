import './start.css';
import { useRef } from 'react';
import { SAMPLES } from '../samples';
import { openFiles, openText } from '../state/reading';
import { useStore } from '../state/store';

const BEAM_WIDTH = 4;

export function StartPage() {
  const { draft, beams } = useStore();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <main className="start">
      <h2>See when things happened</h2>
      <p className="muted">
        Paste a discharge summary, or drop a .txt file. It is read in this browser and never leaves this machine.
      </p>
      {/* Some browsers' spell checkers send text to a server. */}
      <textarea
        aria-label="Note text"
        placeholder="Paste the note here"
        autoFocus
        spellCheck={false}
        value={draft}
        onChange={(event) => useStore.setState({ draft: event.target.value, draftError: null })}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && openText(draft)}
      />
      <div className="cluster">
        <button className="primary" onClick={() => openText(draft)}>
          Read the note
        </button>
        <button onClick={() => picker.current?.click()}>Open a file…</button>
        <input
          ref={picker}
          type="file"
          accept=".txt,text/plain"
          hidden
          onChange={(event) => {
            void openFiles([...(event.target.files ?? [])]);
            event.target.value = '';
          }}
        />
        <label className="cluster push muted">
          <input
            type="checkbox"
            checked={beams > 1}
            onChange={(event) => useStore.setState({ beams: event.target.checked ? BEAM_WIDTH : 1 })}
          />
          Beam search in the second reading (slower)
        </label>
      </div>
      <h3>Or try a fictional sample</h3>
      <div className="samples">
        {SAMPLES.map(({ name, description, text }) => (
          <button key={name} onClick={() => openText(text)}>
            <strong>{name}</strong>
            <span className="muted">{description}</span>
          </button>
        ))}
      </div>
    </main>
  );
}
