import { range } from 'd3';
import { useState } from 'react';
import { pairKey } from '../../document/standing';
import type { Document, Entity } from '../../document/types';
import { likeliest } from '../../extraction/probabilities';
import { LARGEST_K } from '../../extraction/wisteria/pair-input';
import type { EvidenceWord } from '../../research/evidence';
import type { MaskPlace } from '../../research/examiner';
import { Check, Choice } from '../Choice';
import { Claim } from '../Claim';
import { Probabilities } from '../Probabilities';
import { provenanceOf } from '../provenance';
import { useStore } from '../state/store';
import { labelWords } from '../wording';
import { exportPair, PAIR_EXPORTS } from './export-pair';
import type { FigureOptions } from './Figure';
import { FigureArea } from './FigureArea';
import { FaithfulnessTable, KeptWords, Scorers } from './Measures';
import { useEvidence, useFaithfulness } from './use-evidence';
import { WhatIf } from './WhatIf';

interface Props {
  document: Document;
  pair: [Entity, Entity];
  k: number | undefined;
  onK: (k: number) => void;
}

export function PairInspector({ document, pair, k: chosenK, onK }: Props) {
  const packK = useStore((state) => state.backend?.k);
  const file = useStore((state) => state.note?.file);
  const [options, setOptions] = useState<FigureOptions>({ head: null, allArcs: false });
  const [masked, setMasked] = useState<number[]>([]);
  const [maskAt, setMaskAt] = useState<MaskPlace>('input');
  const [isComparing, setComparing] = useState(false);
  const plain = { text: document.text, pair, k: chosenK };
  const { value, latest: evidence, error } = useEvidence({ ...plain, masked, maskAt });
  const { value: faithfulness } = useFaithfulness(evidence ? plain : null);
  const k = chosenK ?? packK ?? 1;
  const ends = { from: pair[0].id, to: pair[1].id };
  const link = document.links.find((other) => pairKey(other) === pairKey(ends));
  const toggle = ({ start }: EvidenceWord) =>
    setMasked(masked.includes(start) ? masked.filter((other) => other !== start) : [...masked, start]);
  if (error && !evidence)
    return (
      <p className="empty" role="alert">
        {error.message}
      </p>
    );
  if (!evidence) return <p className="empty">Loading the model and the parser…</p>;
  const heads = Object.fromEntries(
    range(evidence.heads?.length ?? 0).map((head) => [`head ${head}`, `Head ${head + 1}`]),
  );

  return (
    <section className="pair-inspector" aria-label="Pair inspector" aria-busy={!value}>
      <div className="toolbar">
        <label>
          K
          <input
            type="range"
            min={1}
            max={Math.min(LARGEST_K, evidence.words.filter(({ seen }) => seen).length)}
            value={k}
            onChange={(event) => onK(event.target.valueAsNumber)}
          />
          <span className="k">{k}</span>
        </label>
        {evidence.heads && (
          <Choice
            label="Attention"
            names={{ mean: 'Mean of the heads', ...heads }}
            value={options.head === null ? 'mean' : `head ${options.head}`}
            onChange={(name) => setOptions({ ...options, head: name === 'mean' ? null : Number(name.slice(5)) })}
          />
        )}
        <Check label="All arcs" checked={options.allArcs} onChange={(allArcs) => setOptions({ ...options, allArcs })} />
        <Choice<MaskPlace>
          label="A click masks a word"
          names={{ input: 'at the input', ...(evidence.heads && { head: 'in the head' }) }}
          value={maskAt}
          onChange={setMaskAt}
        />
        {masked.length > 0 && <button onClick={() => setMasked([])}>Unmask {masked.length}</button>}
        <button aria-pressed={isComparing} onClick={() => setComparing(!isComparing)}>
          What if…
        </button>
        <span className="cluster push" role="group" aria-label="Export">
          {PAIR_EXPORTS.map((format) => (
            <button
              key={format}
              title={`Save as ${format}`}
              onClick={() => void exportPair(format, evidence, options, { k, maskAt, faithfulness })}
            >
              {format}
            </button>
          ))}
        </span>
      </div>
      <div className="pair-columns" data-comparing={isComparing || undefined}>
        <div className="pair-column">
          <div className="pair-summary">
            <div>
              <h2 data-testid="prediction">
                <Claim document={document} link={{ ...ends, type: likeliest(evidence.probabilities) }} />
              </h2>
              <p className="muted">
                {link
                  ? `In the note: ${labelWords(link.type)}${link.from === ends.from ? '' : ', the other way round'}. ${provenanceOf(link, file)}`
                  : 'The note has no link for this pair.'}{' '}
                The weights below are WISTERIA’s.
              </p>
            </div>
            <Probabilities probabilities={evidence.probabilities} />
          </div>
          <FigureArea evidence={evidence} options={options} onWord={toggle} />
        </div>
        {isComparing ? (
          <WhatIf question={plain} options={options} />
        ) : (
          <aside className="pair-measures" aria-label="Measures" tabIndex={0}>
            <FaithfulnessTable result={faithfulness} />
            <Scorers evidence={evidence} />
            <KeptWords evidence={evidence} />
          </aside>
        )}
      </div>
    </section>
  );
}
