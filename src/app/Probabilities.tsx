import './probabilities.css';
import { type Relation, RELATIONS } from '../document/labels';
import type { Distribution } from '../document/types';
import { likeliest } from '../extraction/probabilities';
import { labelWords, percent } from './wording';

export function Probabilities({ probabilities }: { probabilities: Distribution<Relation> }) {
  return (
    <ul className="probabilities">
      {RELATIONS.map((relation) => (
        <li key={relation} aria-current={relation === likeliest(probabilities) || undefined}>
          <span>{labelWords(relation)}</span>
          <span className="bar">
            <span style={{ width: percent(probabilities[relation]) }} />
          </span>
          <span>{percent(probabilities[relation])}</span>
        </li>
      ))}
    </ul>
  );
}
