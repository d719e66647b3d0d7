import type { Document, Link } from '../../document/types';
import { Claim, endsOf } from '../Claim';
import { CommandButton } from '../commands/CommandButton';
import { Excerpt } from '../Excerpt';
import { useEvidence } from '../pairs/use-evidence';
import { Probabilities } from '../Probabilities';
import { provenanceOf } from '../provenance';
import { useStore } from '../state/store';
import { AttentionRows } from './AttentionRows';

/** Attention is shown only for a link that is the model's own. */
export function LinkPanel({ document, link, setAside }: { document: Document; link: Link; setAside: boolean }) {
  const file = useStore((state) => state.note?.file);
  const ends = endsOf(document, link);
  const isModels = link.sources.length > 0 && link.review !== 'corrected' && ends.length === 2;
  const { value: evidence, error } = useEvidence(isModels ? { text: document.text, pair: [ends[0]!, ends[1]!] } : null);
  return (
    <>
      <div className="summary" tabIndex={0}>
        <h2>
          <Claim document={document} link={link} />
        </h2>
        <p data-testid="provenance">{provenanceOf(link, file)}</p>
        {setAside && <p className="warning">Set aside: it contradicts surer readings.</p>}
        {evidence && (
          <>
            <h3>WISTERIA’s probabilities</h3>
            <Probabilities probabilities={evidence.probabilities} />
          </>
        )}
        <div className="cluster">
          <CommandButton id="mode-annotate">Correct it</CommandButton>
          {ends.length === 2 && <CommandButton id="mode-pairs">Inspect the pair</CommandButton>}
        </div>
      </div>
      {evidence ? (
        <AttentionRows evidence={evidence} />
      ) : isModels ? (
        <p role={error && 'alert'} className="empty">
          {error?.message ?? 'Computing the attention…'}
        </p>
      ) : (
        <div className="detail">
          <Excerpt text={document.text} spans={ends} />
        </div>
      )}
    </>
  );
}
