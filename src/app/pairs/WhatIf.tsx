import { useMemo, useState } from 'react';
import type { Question } from '../../research/examiner';
import { passageOf, withPassage } from '../../research/what-if';
import { Check } from '../Choice';
import { Probabilities } from '../Probabilities';
import type { FigureOptions } from './Figure';
import { FigureArea } from './FigureArea';
import { useEvidence } from './use-evidence';

const TYPING_PAUSE = 350;

/** The same pair with its sentences edited or its arguments swapped. The note itself is not changed. */
export function WhatIf({ question, options }: { question: Question; options: FigureOptions }) {
  const [passage] = useState(() => passageOf(question.text, question.pair));
  const [typed, setTyped] = useState(passage.marked);
  const [isSwapped, setSwapped] = useState(false);
  const edited = useMemo(() => {
    try {
      return withPassage(question.text, passage, typed);
    } catch (refusal) {
      return refusal as Error;
    }
  }, [question.text, passage, typed]);
  const changed =
    edited instanceof Error
      ? null
      : {
          text: edited.text,
          pair: isSwapped ? ([edited.pair[1], edited.pair[0]] as const) : edited.pair,
          k: question.k,
        };
  const { value, latest, error } = useEvidence(changed, TYPING_PAUSE);
  const fault = edited instanceof Error ? edited : error;
  return (
    <section className="pair-column" aria-label="What if" aria-busy={!value && !fault}>
      <div className="pair-summary">
        <div>
          <textarea
            aria-label="The sentences, to edit"
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Check label="Swap the arguments" checked={isSwapped} onChange={setSwapped} />
        </div>
        {latest && !fault && <Probabilities probabilities={latest.probabilities} />}
      </div>
      {fault ? (
        <p className="alert" role="alert">
          {fault.message}
        </p>
      ) : (
        latest && <FigureArea evidence={latest} options={options} />
      )}
    </section>
  );
}
