import { Check, Choice } from '../Choice';
import { CommandButton } from '../commands/CommandButton';
import { Dialog } from '../Dialog';
import { project } from '../state/project';
import { useStore } from '../state/store';
import { SCHEME_NAMES } from '../wording';

export function SettingsDialog() {
  const { annotator, scheme, blind, backedUpAt } = useStore((state) => state.settings);
  return (
    <Dialog title="Project settings">
      <div className="form">
        <label className="choice">
          Your name
          <input
            type="text"
            spellCheck={false}
            placeholder="Recorded with each decision"
            value={annotator}
            onChange={(event) => project().configure({ annotator: event.target.value })}
          />
        </label>
        <Choice
          label="Link labels"
          names={SCHEME_NAMES}
          value={scheme}
          onChange={(chosen) => project().configure({ scheme: chosen })}
        />
        <Check
          label="Blind mode: hide the models’ suggestions"
          checked={blind}
          onChange={(checked) => project().configure({ blind: checked })}
        />
        <p className="muted">
          Browsers may clear their storage without asking, so keep a backup.{' '}
          {backedUpAt ? `The last was made on ${new Date(backedUpAt).toLocaleString()}.` : 'None has been made.'}
        </p>
        <div className="cluster">
          <CommandButton id="back-up" />
          <CommandButton id="erase" className="warning push" />
        </div>
      </div>
    </Dialog>
  );
}
