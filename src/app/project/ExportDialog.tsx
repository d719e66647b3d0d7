import { useState } from 'react';
import { SCHEME_IDS, type SchemeId, SCHEMES } from '../../document/schemes';
import { type ExportFormat, FORMAT_NAMES, WRITERS } from '../../formats/export';
import { Check, Choice } from '../Choice';
import { Dialog } from '../Dialog';
import { showDialog, useStore } from '../state/store';
import { withExchange } from './with-exchange';

export default function ExportDialog() {
  const hasOpenNote = useStore((state) => state.note !== null);
  const [format, setFormat] = useState<ExportFormat>(() => useStore.getState().document?.format ?? 'jsonl');
  const [scheme, setScheme] = useState<SchemeId | ''>('');
  const [allNotes, setAllNotes] = useState(true);
  const [decidedOnly, setDecidedOnly] = useState(false);
  const writer = WRITERS[format];
  const schemes = Object.fromEntries((writer?.schemes ?? SCHEME_IDS).map((id) => [id, SCHEMES[id].name]));
  const submit = () => {
    showDialog(null);
    withExchange(({ exportNotes }) => exportNotes({ format, scheme: scheme || undefined, allNotes, decidedOnly }));
  };
  return (
    <Dialog title="Export">
      <div className="form">
        <Choice
          label="Format"
          names={FORMAT_NAMES}
          value={format}
          onChange={(chosen) => (setFormat(chosen), setScheme(''))}
        />
        {writer && (
          <Choice
            label="Link labels"
            names={{ '': 'Each note’s own, if the format has them', ...schemes } as Record<SchemeId | '', string>}
            value={scheme}
            onChange={setScheme}
          />
        )}
        {hasOpenNote && (
          <Check label="Only the open note" checked={!allNotes} onChange={(only) => setAllNotes(!only)} />
        )}
        <Check label="Leave out suggestions that nobody has reviewed" checked={decidedOnly} onChange={setDecidedOnly} />
        <p className="muted">
          You will be told what the format could not hold. A backup holds everything, history included.
        </p>
        <button className="primary" onClick={submit}>
          Export
        </button>
      </div>
    </Dialog>
  );
}
