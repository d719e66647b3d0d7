import * as Tabs from '@radix-ui/react-tabs';
import { Claim } from '../Claim';
import { useStore } from '../state/store';
import { Steps } from '../Steps';
import type { ShownConflict } from './insight/insight';
import { Missing } from './Missing';
import { Queue } from './Queue';
import { useReview } from './review-state';

export function Panels() {
  const panel = useReview((state) => state.panel);
  const insight = useReview((state) => state.insight);
  const counts = {
    queue: null,
    conflicts: insight?.conflictCount,
    implied: insight?.implied.length,
    missing: insight?.unplaced.length,
  };
  return (
    <Tabs.Root
      className="panels"
      value={panel}
      onValueChange={(chosen) => useReview.setState({ panel: chosen as typeof panel })}
    >
      <Tabs.List aria-label="Lists">
        {Object.entries(counts).map(([name, count]) => (
          <Tabs.Trigger
            key={name}
            value={name}
            onClick={({ currentTarget, detail }) => detail > 0 && currentTarget.blur()}
          >
            {name} {count ? <span className="count">{count}</span> : null}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="queue" className="view" tabIndex={-1}>
        <Queue />
        <NearConflict />
      </Tabs.Content>
      <Tabs.Content value="conflicts" className="panel">
        <Conflicts />
      </Tabs.Content>
      <Tabs.Content value="implied" className="panel">
        <Implied />
      </Tabs.Content>
      <Tabs.Content value="missing" className="panel">
        <Missing />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function Conflict({ conflict: { claim, against } }: { conflict: ShownConflict }) {
  const text = useStore((state) => state.document!.text);
  return <Steps text={text} steps={[claim, ...against].map((step) => ({ ...step, spans: [] }))} />;
}

/** A conflict that the last decision or the selection has a part in. It warns, and blocks nothing. */
function NearConflict() {
  const selected = useStore((state) => state.selection?.id);
  const decided = useReview((state) => state.decided);
  const conflicts = useReview((state) => state.insight?.conflicts);
  const [ofDecided, ofSelected] = [decided, selected].map((id) => conflicts?.find(({ ids }) => ids.includes(id ?? '')));
  const conflict = ofDecided ?? ofSelected;
  return (
    conflict && (
      <section className="conflict" aria-label="Conflict" aria-live="polite" tabIndex={0}>
        <h3 className="warning">{ofDecided ? 'Your last decision' : 'This'} is in a conflict: these cannot all hold</h3>
        <Conflict conflict={conflict} />
      </section>
    )
  );
}

function Conflicts() {
  const insight = useReview((state) => state.insight);
  const cursor = useReview((state) => state.cursor);
  if (!insight) return null;
  const { conflicts, conflictCount } = insight;
  return (
    <>
      <p className="muted">
        {conflictCount === 0
          ? 'Nothing contradicts anything else.'
          : 'The statements of each group cannot all hold. The timeline leaves out the first.'}
      </p>
      {conflicts.map((conflict, index) => (
        <div
          key={index}
          className="group"
          aria-current={conflict.link === cursor || undefined}
          ref={(element) => void (conflict.link === cursor && element?.scrollIntoView({ block: 'nearest' }))}
        >
          <Conflict conflict={conflict} />
        </div>
      ))}
      {conflictCount > conflicts.length && (
        <p className="muted">And {conflictCount - conflicts.length} more, which show as these are resolved.</p>
      )}
    </>
  );
}

function Implied() {
  const document = useStore((state) => state.document!);
  const implied = useReview((state) => state.insight?.implied ?? null);
  return (
    <>
      <p className="muted">
        {implied?.length
          ? 'Nobody stated these. They follow from other links, and are drawn dashed.'
          : 'The links imply nothing more about the selection.'}
      </p>
      {implied?.map((link, index) => (
        <details key={`${link.from} ${link.to}`} className="group" open={index === 0}>
          <summary>
            <Claim document={document} link={link} />
          </summary>
          <Steps text={document.text} steps={link.chain.map((step) => ({ ...step, spans: [] }))} />
        </details>
      ))}
    </>
  );
}
