import './agreement.css';
import { useLayoutEffect, useMemo } from 'react';
import type { Document, Entity, Link } from '../../document/types';
import { differencesOf } from '../../scoring/adjudication';
import { attributesOf, Comparison } from '../../scoring/comparison';
import { secondOpinionOf } from '../../storage/stored-note';
import { Claim, Quote } from '../Claim';
import { CommandButton } from '../commands/CommandButton';
import { NoteView } from '../note/NoteView';
import { useStore } from '../state/store';
import { counted } from '../wording';
import { useAdjudicating } from './adjudicating';
import { Figures } from './Figures';

export default function AgreementView() {
  const opinion = useStore((state) => secondOpinionOf(state.note!));
  const isAnyCompared = useStore((state) => state.summaries.some(({ compared }) => compared));
  return (
    <main className="agreement">
      {opinion ? (
        <Adjudication theirs={opinion.document} name={opinion.by || 'The other annotator'} />
      ) : (
        <div className="empty invitation">
          <h2>
            {isAnyCompared
              ? 'The other annotator’s file lacks this note'
              : 'Compare your work with another annotator’s'}
          </h2>
          <p>
            Give them a blank copy of the project. When they have labelled it, open their backup, or their export in any
            format.
          </p>
          <div className="cluster">
            <CommandButton id="blank-copy">Save a blank copy</CommandButton>
            <CommandButton id="compare" className="primary">
              Open their file…
            </CommandButton>
          </div>
        </div>
      )}
      {isAnyCompared && <Figures />}
    </main>
  );
}

function Adjudication({ theirs, name }: { theirs: Document; name: string }) {
  const mine = useStore((state) => state.document!);
  const [comparison, differences] = useMemo(() => {
    const compared = new Comparison(mine, theirs);
    return [compared, differencesOf(compared, mine.settled)] as const;
  }, [mine, theirs]);
  useLayoutEffect(() => {
    useAdjudicating.setState(({ index }) => ({
      comparison,
      differences,
      index: Math.max(0, Math.min(index, differences.length - 1)),
    }));
    return () => useAdjudicating.setState({ comparison: null, differences: [] });
  }, [comparison, differences]);
  const index = useAdjudicating((state) => state.index);
  const difference = differences[index];
  const idsOf = (item?: Entity | Link) => (!item ? [] : 'from' in item ? [item.from, item.to] : [item.id]);
  // Where one side has nothing, its partner spans are shown, so that both notes scroll to the place.
  const focusOf = (side: 'mine' | 'theirs') => {
    const other = side === 'mine' ? 'theirs' : 'mine';
    const partners = comparison.entities.filter((sides) => idsOf(difference?.[other]).includes(sides[other]?.id ?? ''));
    return difference?.[side] ? idsOf(difference[side]) : partners.flatMap((sides) => sides[side]?.id ?? []);
  };
  const goTo = (side: 'mine' | 'theirs') => (id: string) => {
    const found = differences.findIndex((other) => idsOf(other[side]).includes(id));
    if (found >= 0) useAdjudicating.setState({ index: found });
  };
  return (
    <div className="adjudication">
      <div className="toolbar">
        <strong data-testid="differences">
          {differences.length === 0 ? 'No differences are left' : `${counted(differences.length, 'difference')} left`}
        </strong>
        <span className="muted">Links that say the same, or that the other side implies, are not listed.</span>
        <span className="cluster push">
          <CommandButton id="previous-difference" showKey>
            Previous
          </CommandButton>
          <CommandButton id="next-difference" showKey>
            Next
          </CommandButton>
          <CommandButton id="undo" />
        </span>
      </div>
      {(['mine', 'theirs'] as const).map((side) => {
        const document = side === 'mine' ? mine : theirs;
        return (
          <section key={side} className="side" aria-label={side === 'mine' ? 'Mine' : 'Theirs'}>
            <div className="verdict">
              <h3>{side === 'mine' ? 'Mine' : name}</h3>
              {difference && (
                <>
                  <Version document={document} item={difference[side]} kind={difference.kind} />
                  <CommandButton id={side === 'mine' ? 'keep-mine' : 'take-theirs'} showKey />
                </>
              )}
            </div>
            <NoteView
              document={document}
              selected={focusOf(side)}
              onChoose={goTo(side)}
              label={side === 'mine' ? 'My labels' : 'Their labels'}
            />
          </section>
        );
      })}
    </div>
  );
}

function Version({ document, item, kind }: { document: Document; item?: Entity | Link; kind: 'entity' | 'link' }) {
  if (!item) return <p className="muted">No {kind === 'link' ? 'link' : 'span'} here</p>;
  return 'from' in item ? (
    <p>
      <Claim document={document} link={item} />
    </p>
  ) : (
    <p>
      <Quote document={document} entity={item} />{' '}
      <span className="muted">{Object.values(attributesOf(item)).filter(Boolean).join(', ').toLowerCase()}</span>
    </p>
  );
}
