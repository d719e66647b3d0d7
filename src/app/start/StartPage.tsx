import './start.css';
import { Check } from '../Choice';
import { CommandButton } from '../commands/CommandButton';
import { SAMPLES } from '../samples';
import { addText, togglePrivate } from '../state/notes';
import { useStore } from '../state/store';

const BEAM_WIDTH = 4;

export function StartPage() {
  const { draft, beams } = useStore();
  const isPrivate = useStore(({ saving }) => saving.state === 'private');
  return (
    <main className="start">
      <h2>See when things happened</h2>
      <p className="muted">
        Paste a discharge summary, or drop files, a folder or a zip. Notes are read and kept in this browser, and never
        leave this machine.
      </p>
      {/* Some browsers' spell checkers send text to a server. */}
      <textarea
        aria-label="Note text"
        placeholder="Paste the note here"
        autoFocus
        spellCheck={false}
        value={draft}
        onChange={(event) => useStore.setState({ draft: event.target.value, messages: [] })}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && addText(draft)}
      />
      <div className="cluster">
        <button className="primary" onClick={() => addText(draft)}>
          Read the note
        </button>
        <CommandButton id="add-files">Open files…</CommandButton>
        <CommandButton id="add-folder" />
      </div>
      <div className="cluster options muted">
        <Check
          label="Private mode: store nothing on this computer"
          checked={isPrivate}
          onChange={() => void togglePrivate()}
        />
        <Check
          label="Beam search in the second reading (slower)"
          checked={beams > 1}
          onChange={(checked) => useStore.setState({ beams: checked ? BEAM_WIDTH : 1 })}
        />
      </div>
      <h3>Or try a fictional sample</h3>
      <div className="samples">
        {SAMPLES.map(({ name, description, text }) => (
          <button key={name} onClick={() => addText(text, name)}>
            <strong>{name}</strong>
            <span className="muted">{description}</span>
          </button>
        ))}
      </div>
    </main>
  );
}
