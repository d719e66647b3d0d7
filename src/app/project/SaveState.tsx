import { CommandButton } from '../commands/CommandButton';
import { useStore } from '../state/store';

const NAMES = {
  saved: 'Saved in this browser',
  saving: 'Saving…',
  private: 'Private: nothing is stored',
  failed: 'Not saved',
};

export function SaveState() {
  const state = useStore(({ saving }) => saving.state);
  const isEmpty = useStore(({ summaries }) => summaries.length === 0);
  const backedUpAt = useStore(({ settings }) => settings.backedUpAt);
  if (isEmpty && state === 'saved') return null;
  return (
    <span
      className="saving"
      data-testid="saving"
      data-saving={state}
      title={backedUpAt ? `Last backup: ${new Date(backedUpAt).toLocaleString()}` : 'No backup has been made.'}
    >
      {NAMES[state]}
    </span>
  );
}

export function SaveFailure() {
  const reason = useStore(({ saving }) => (saving.state === 'failed' ? saving.reason : null));
  return (
    reason && (
      <p className="alert cluster" role="alert">
        Your latest work is not saved. {reason} It is safe while this tab stays open.
        <CommandButton id="back-up">Download a backup</CommandButton>
        <CommandButton id="save">Try again</CommandButton>
      </p>
    )
  );
}
