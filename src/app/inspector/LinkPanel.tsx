import { useEffect, useState } from 'react';
import { RELATIONS } from '../../document/labels';
import type { Document, Link } from '../../document/types';
import type { Evidence } from '../../extraction/wisteria/evidence';
import type { TextSpan } from '../../text/words';
import { models } from '../state/models';
import { percent, RELATION_NAMES } from '../wording';
import { AttentionRows } from './AttentionRows';
import { Claim, endsOf } from './Claim';
import { provenanceOf } from './provenance';

export function LinkPanel({ document, link, setAside }: { document: Document; link: Link; setAside: boolean }) {
  const [from, to] = endsOf(document, link);
  const evidence = useEvidence(document.text, from, to);
  return (
    <>
      <div className="summary">
        <h2>
          <Claim document={document} link={link} />
        </h2>
        <p data-testid="provenance">{provenanceOf(link)}</p>
        {setAside && <p className="warning">Set aside: it contradicts surer readings.</p>}
        {evidence && 'words' in evidence && (
          <>
            <h3>WISTERIA’s probabilities</h3>
            <ul className="probabilities">
              {RELATIONS.map((relation) => (
                <li key={relation} aria-current={relation === link.type || undefined}>
                  <span>{RELATION_NAMES[relation]}</span>
                  <span className="bar">
                    <span style={{ width: percent(evidence.probabilities[relation]) }} />
                  </span>
                  <span>{percent(evidence.probabilities[relation])}</span>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      {!evidence && <p className="empty">Computing the attention…</p>}
      {evidence &&
        ('words' in evidence ? (
          <AttentionRows evidence={evidence} e1={from} e2={to} />
        ) : (
          <p role="alert" className="empty">
            {evidence.message}
          </p>
        ))}
    </>
  );
}

/** The latest request wins. */
function useEvidence(
  text: string,
  { start: start1, end: end1 }: TextSpan,
  { start: start2, end: end2 }: TextSpan,
): Evidence | Error | null {
  const [result, setResult] = useState<Evidence | Error | null>(null);
  useEffect(() => {
    let latest = true;
    const keep = (value: Evidence | Error) => latest && setResult(value);
    models.explain(text, { start: start1, end: end1 }, { start: start2, end: end2 }).then(keep, keep);
    return () => void (latest = false);
  }, [text, start1, end1, start2, end2]);
  return result;
}
