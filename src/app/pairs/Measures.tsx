import { sum } from 'd3';
import { type Evidence, SCORERS } from '../../research/evidence';
import type { Faithfulness, Masked } from '../../research/faithfulness';
import { useStore } from '../state/store';
import { figure, labelWords, percent } from '../wording';
import { describeWord } from './Figure';

export const MASKING_NAMES: Record<keyof Masked, string> = {
  removed: 'Top K removed',
  kept: 'Only top K kept',
  random: 'Random removed',
};

export function FaithfulnessTable({ result }: { result: Faithfulness | undefined }) {
  const measured = useStore((state) => state.backend?.faithfulness);
  const places = (['input', 'head'] as const).filter((place) => result?.[place]);
  return (
    <section aria-label="Faithfulness">
      <h3>Faithfulness</h3>
      {result ? (
        <table className="figures">
          <thead>
            <tr>
              <th>
                “{labelWords(result.label)}” {percent(result.probability)}
              </th>
              {places.map((place) => (
                <th key={place} className="number">
                  {place === 'input' ? 'Input' : 'Head'}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(MASKING_NAMES).map(([masking, name]) => (
              <tr key={masking}>
                <th scope="row">{name}</th>
                {places.map((place) => (
                  <td key={place} className="number">
                    {percent(result[place]![masking as keyof Masked])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p className="muted waiting">Masking words and asking again…</p>
      )}
      <p className="muted">
        The pair query’s words, less the entities’ own. Random words lie at like distances.{' '}
        {measured
          ? `On ${measured.on} (${measured.pairs} pairs), removing the top K at the input lowered the answer by ${figure(measured.topK, 3)} on average, and random words by ${figure(measured.random, 3)}.`
          : 'This pack has not been measured over a corpus.'}
      </p>
    </section>
  );
}

export function Scorers({ evidence: { scorers } }: { evidence: Evidence }) {
  if (!scorers) return null;
  const whole = sum(Object.values(scorers));
  return (
    <section aria-label="Scoring heads">
      <h3>Share of the answer’s logit</h3>
      <ul className="probabilities">
        {SCORERS.map((name) => (
          <li key={name}>
            <span>{name}</span>
            <span className="bar">
              <span style={{ width: percent(Math.min(1, Math.max(0, scorers[name] / whole))) }} />
            </span>
            <span>{percent(scorers[name] / whole)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function KeptWords({ evidence: { words, topK, attention, path } }: { evidence: Evidence }) {
  return (
    <section aria-label="Kept words">
      <h3>Kept by the pair query</h3>
      <ol className="kept-words">
        {topK.pair.map((index) => (
          <li key={index}>
            <strong>{words[index]!.text}</strong> {attention.pair[index]!.toFixed(3)}
            <span className="muted">{describeWord(words[index]!, words)}</span>
          </li>
        ))}
      </ol>
      {path.length > 0 && <p className="muted">Path: {path.map((index) => words[index]!.text).join(' – ')}</p>}
    </section>
  );
}
