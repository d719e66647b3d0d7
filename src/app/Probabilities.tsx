import './probabilities.css';
import type { Distribution } from '../document/types';
import { likeliest } from '../extraction/probabilities';
import { labelWords, percent } from './wording';

export function Probabilities({ probabilities }: { probabilities: Distribution<string> }) {
  return (
    <ul className="probabilities">
      {Object.entries(probabilities).map(([relation, probability]) => (
        <li key={relation} aria-current={relation === likeliest(probabilities) || undefined}>
          <span>{labelWords(relation)}</span>
          <span className="bar">
            <span style={{ width: percent(probability) }} />
          </span>
          <span>{percent(probability)}</span>
        </li>
      ))}
    </ul>
  );
}
