import './steps.css';
import type { Because } from '../timeline/why';
import { Excerpt } from './Excerpt';
import { select } from './state/store';

const SOURCE_NAMES: Record<Because['source'], string> = {
  note: 'in the note',
  model: 'model’s reading',
  you: 'set by you',
  file: 'imported',
  assumed: 'assumed',
};

/** A chain of reasons, each with where it comes from and the sentences that it rests on. */
export function Steps({ text, steps }: { text: string; steps: readonly Because[] }) {
  return (
    <ol className="steps">
      {steps.map(({ text: said, source, spans, link }, index) => (
        <li key={index}>
          {said}{' '}
          {link ? (
            <button className="source link" title="Go to this link" onClick={() => select({ kind: 'link', id: link })}>
              {SOURCE_NAMES[source]}
            </button>
          ) : (
            <span className="source">{SOURCE_NAMES[source]}</span>
          )}
          {!spans.every((span) => steps[index - 1]?.spans.includes(span)) && <Excerpt text={text} spans={spans} />}
        </li>
      ))}
    </ol>
  );
}
