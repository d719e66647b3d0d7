import './corpus.css';
import { useMemo, useState } from 'react';
import { type Case, labelsIn, MOST_PAIRS_A_NOTE } from '../../research/cases';
import { ASPECTS } from '../../research/distributions';
import type { Query } from '../../research/evidence';
import { cueOf } from '../../research/lemmas';
import { Check, Choice } from '../Choice';
import { QUERY_NAMES } from '../pairs/queries';
import { useStore } from '../state/store';
import { counted, labelWords } from '../wording';
import { CaseList } from './CaseList';
import { CalibrationPanel, ConfusionPanel, FaithfulnessPanel, SweepPanel } from './ScorePanels';
import { SharePanel } from './SharePanel';
import { compareWithPack, dropSecondPack, stop, studyProject, useStudying } from './studying';

const slicesOf = (labels: string[]): Record<string, { name: string; holds: (item: Case) => boolean; needsGold?: true }> => ({
  all: { name: 'All pairs', holds: () => true },
  ordered: { name: 'Predicted before or after', holds: ({ predicted }) => predicted === 'BEFORE' || predicted === 'AFTER' },
  ...Object.fromEntries(labels.map((label) => [label, { name: `Predicted ${labelWords(label)}`, holds: ({ predicted }: Case) => predicted === label }])),
  ...Object.fromEntries(labels.map((label) => [`gold ${label}`, { name: `Gold ${labelWords(label)}`, holds: ({ gold }: Case) => gold === label, needsGold: true }])),
  wrong: { name: 'Errors', holds: ({ gold, predicted }) => !!gold && gold !== predicted, needsGold: true },
});

export default function CorpusView() {
  const { studies, second, progress } = useStudying();
  const noteCount = useStore((state) => state.summaries.length);
  const isBlind = useStore((state) => state.settings.blind);
  const [slice, setSlice] = useState('all');
  const [query, setQuery] = useState<Query>('pair');
  const [withEntities, setWithEntities] = useState(false);
  const slices = useMemo(() => slicesOf(labelsIn(studies[0]?.cases ?? [])), [studies]);
  const sliced = useMemo(() => studies.map(({ cases }) => cases.filter((slices[slice] ?? slices.all!).holds)), [studies, slices, slice]);
  const all = studies[0]?.cases ?? [];
  const goldCount = all.filter(({ gold }) => gold).length;
  const sliceNames = Object.fromEntries(Object.entries(slices).filter(([, { needsGold }]) => goldCount > 0 || !needsGold).map(([key, { name }]) => [key, name]));
  const shares = { query, withEntities };
  const panels = [
    (cases: Case[]) => <SharePanel title="Parts of speech" valuesOf={ASPECTS.pos} cases={cases} {...shares} />,
    (cases: Case[]) => <SharePanel title="Dependency relations" valuesOf={ASPECTS.dependency} cases={cases} {...shares} />,
    (cases: Case[]) => <SharePanel title="Morphology" valuesOf={ASPECTS.morphology} cases={cases} {...shares} />,
    (cases: Case[]) => <SharePanel title="Commonest cue words" valuesOf={cueOf} cases={cases} {...shares} />,
    ...(goldCount > 0 ? [(cases: Case[]) => <ConfusionPanel cases={cases} />, (cases: Case[]) => <CalibrationPanel cases={cases} />] : []),
    (cases: Case[]) => <SweepPanel cases={cases} />,
    (cases: Case[]) => <FaithfulnessPanel cases={cases} toTest={sliced[0]!} />,
  ];
  if (isBlind) return <main className="corpus"><p className="empty">Blind mode hides what the models say.</p></main>;

  return (
    <main className="corpus">
      <div className="toolbar">
        {progress ? (
          <>
            <button onClick={stop}>Stop</button>
            <label>
              {progress.name}, {progress.done} of {progress.total} <progress value={progress.done} max={progress.total} />
            </label>
          </>
        ) : (
          <button className={all.length === 0 ? 'primary' : undefined} onClick={() => void studyProject()}>
            Analyse {counted(noteCount, 'note')}
          </button>
        )}
        {all.length > 0 && (
          <>
            <Choice label="Pairs" names={sliceNames} value={slice} onChange={setSlice} />
            <Choice label="Query" names={QUERY_NAMES} value={query} onChange={setQuery} />
            <Check label="Count the entities’ own words" checked={withEntities} onChange={setWithEntities} />
            <span className="muted" data-testid="studied">
              {counted(all.length, 'pair')}, {goldCount.toLocaleString('en-US')} with gold
            </span>
          </>
        )}
        <button className="push" onClick={second ? dropSecondPack : () => void compareWithPack()}>
          {second ? 'Drop the second pack' : 'Compare with another pack…'}
        </button>
      </div>
      <div className="corpus-body">
        {all.length === 0 ? (
          <p className="empty invitation">
            {progress
              ? 'Reading the first note…'
              : `WISTERIA reads each linked pair of each note, up to ${MOST_PAIRS_A_NOTE} a note, and the parser says what kinds of word it kept. Links that a person decided on, or that were imported, count as gold. A note takes a few seconds, and you can stop at any time.`}
          </p>
        ) : (
          <div className="corpus-panels" data-packs={studies.length} tabIndex={0}>
            {studies.length > 1 && studies.map(({ pack }, side) => <h2 key={side}>{pack}</h2>)}
            {panels.flatMap((panel, index) => sliced.map((cases, side) => <div key={`${index} ${side}`}>{panel(cases)}</div>))}
          </div>
        )}
        <CaseList />
      </div>
    </main>
  );
}
