import type { Progress } from '../../extraction/extractor';
import { CommandButton } from '../commands/CommandButton';
import { CommandMenu } from '../commands/CommandMenu';
import { SaveState } from '../project/SaveState';
import { MODE_NAMES, type Run, useStore } from '../state/store';

const STAGE_NAMES: Record<Progress['stage'], string> = {
  'loading-wisteria': 'Loading the first model',
  tagging: 'Finding events and times',
  linking: 'Putting them in order',
  'loading-rebel': 'Loading the second model',
  generating: 'Second reading',
};

export function Header() {
  const mode = useStore((state) => state.mode);
  const hasNote = useStore((state) => state.note !== null);
  const count = useStore((state) => state.summaries.length);
  return (
    <header className="header">
      <img src="./icon.svg" alt="" width={24} height={24} />
      <h1>Chartline</h1>
      {count > 0 && (
        <nav className="modes" aria-label="Mode">
          {Object.entries(MODE_NAMES).map(([id, name]) => (
            <CommandButton key={id} id={`mode-${id}`} aria-current={id === mode ? 'page' : undefined}>
              {name}
            </CommandButton>
          ))}
        </nav>
      )}
      <RunState />
      <SaveState />
      {count > 1 && mode !== 'corpus' && <CommandButton id="list">{count} notes</CommandButton>}
      {hasNote && <CommandButton id="new-note" />}
      <CommandMenu name="Project" groups={['Files', 'Notes', 'Project']} />
      <CommandButton id="help" aria-label="Keys">
        ?
      </CommandButton>
    </header>
  );
}

function RunState() {
  const run = useStore((state) => state.run);
  return (
    <div className="cluster push run">
      <span role="status" data-state={run?.state}>
        {run && statusOf(run)}
      </span>
      {run?.state === 'running' && (
        <>
          <progress value={run.progress.share} aria-label={STAGE_NAMES[run.progress.stage]} />
          <CommandButton id="pause">Cancel</CommandButton>
        </>
      )}
      {(run?.state === 'cancelled' || run?.state === 'failed') && <CommandButton id="read">Read again</CommandButton>}
    </div>
  );
}

function statusOf(run: Run): string {
  if (run.state === 'running') return `${STAGE_NAMES[run.progress.stage]}…`;
  return run.state === 'done' ? `Read in ${run.seconds.toFixed(1)} s` : 'Stopped early: the results are incomplete';
}
