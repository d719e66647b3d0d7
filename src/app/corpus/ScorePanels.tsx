import { cross, max, sum } from 'd3';
import { type Case, labelsIn } from '../../research/cases';
import { calibration, confusion, kSweep, meanFall } from '../../research/summaries';
import { MASKING_NAMES } from '../pairs/Measures';
import { figure, labelWords, percent } from '../wording';
import { Bar, Panel } from './Panel';
import { FAITHFULNESS_BATCH, openCases, testSome, useStudying } from './studying';

export function ConfusionPanel({ cases }: { cases: Case[] }) {
  const [rows, labels] = [confusion(cases), labelsIn(cases)];
  return (
    <Panel
      title="Confusion matrix"
      note="Rows are gold, columns WISTERIA’s answers. A rejected link counts as not stated."
      table={() => [['gold', ...labels], ...rows.map((row, index) => [labels[index]!, ...row.map(({ length }) => length)])]}
    >
      <table className="matrix">
        <thead>
          <tr>
            <td />
            {labels.map((label) => (
              <th key={label} scope="col">{labelWords(label)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((gold, row) => (
            <tr key={gold}>
              <th scope="row">{labelWords(gold)}</th>
              {labels.map((predicted, column) => {
                const cell = rows[row]![column]!;
                const share = cell.length / (sum(rows[row]!, ({ length }) => length) || 1);
                const name = `Gold ${labelWords(gold)}, predicted ${labelWords(predicted)}`;
                return (
                  <td key={predicted}>
                    <button aria-label={`${name}: ${cell.length}`} style={{ background: `color-mix(in srgb, var(--bar) ${percent(0.6 * share)}, var(--raised))` }} onClick={() => openCases(name, cell)}>
                      {cell.length}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

export function CalibrationPanel({ cases }: { cases: Case[] }) {
  const { bins, expectedError } = calibration(cases);
  return (
    <Panel
      title="Calibration"
      note={`Accuracy by confidence, with the number of pairs. The tick is the mean confidence. Expected calibration error: ${figure(expectedError, 3)}.`}
      table={() => [['from', 'to', 'pairs', 'mean confidence', 'accuracy'], ...bins.map((bin) => [bin.from, bin.to, bin.cases.length, bin.confidence, bin.accuracy])]}
    >
      {bins.map(({ from, to, cases: own, confidence, accuracy }) => (
        <Bar key={from} name={`${percent(from)} to ${percent(to)}`} opens={`Confidence ${percent(from)} to ${percent(to)}`} cases={own} value={accuracy} reference={confidence}>
          {percent(accuracy)} <span className="muted">of {own.length}</span>
        </Bar>
      ))}
    </Panel>
  );
}

export function SweepPanel({ cases }: { cases: Case[] }) {
  const sweep = kSweep(cases);
  const hasGold = cases.some(({ gold }) => gold);
  return (
    <Panel
      title="K sweep"
      note={hasGold ? 'Accuracy, then macro F1 (the tick). A bar opens its errors.' : 'The share of answers that are the same as at the pack’s own K. A bar opens the others.'}
      table={() => [['K', 'accuracy', 'macro F1', 'answers changed'], ...sweep.map(({ k, accuracy, macroF1, changed }) => [k, accuracy, macroF1, changed.length])]}
    >
      {sweep.map(({ k, accuracy, macroF1, wrong, changed }) =>
        hasGold ? (
          <Bar key={k} name={`K = ${k}`} opens={`Errors at K = ${k}`} cases={wrong} value={accuracy} reference={macroF1}>
            {figure(accuracy, 3)} <span className="muted">{figure(macroF1)}</span>
          </Bar>
        ) : (
          <Bar key={k} name={`K = ${k}`} opens={`Changed at K = ${k}`} cases={changed} value={1 - changed.length / cases.length}>
            {figure(1 - changed.length / cases.length, 3)}
          </Bar>
        ),
      )}
    </Panel>
  );
}

export function FaithfulnessPanel({ cases, toTest }: { cases: Case[]; toTest: Case[] }) {
  const isBusy = useStudying((state) => state.progress !== null);
  const rows = cross(['input', 'head'] as const, ['removed', 'random', 'kept'] as const)
    .map(([place, masking]) => ({ place, masking, ...meanFall(cases, place, masking) }))
    .filter((row) => row.cases.length > 0);
  const left = Math.min(FAITHFULNESS_BATCH, toTest.filter(({ faithfulness }) => !faithfulness).length);
  const largest = max(rows, ({ fall, margin }) => fall + (margin || 0));
  return (
    <Panel
      title="Faithfulness"
      note={`Mean fall in the answer’s probability${rows[0] ? ` over ${rows[0].cases.length} pairs` : ''}. Removing the top K (comprehensiveness) should cost more than removing random words, and keeping only them (sufficiency) little.`}
      table={() => [['masked at', 'masking', 'pairs', 'mean fall', 'margin'], ...rows.map((row) => [row.place, MASKING_NAMES[row.masking], row.cases.length, row.fall, row.margin])]}
    >
      <div className="long-names">
        {rows.map(({ place, masking, cases: tested, fall, margin }) => {
          const name = `${MASKING_NAMES[masking]}, ${place}`;
          return (
            <Bar key={name} name={name} opens={`${name}: largest fall first`} cases={tested} value={fall} interval={margin ? [fall - margin, fall + margin] : undefined} largest={largest}>
              {figure(fall, 3)}
            </Bar>
          );
        })}
      </div>
      {left > 0 && (
        <button disabled={isBusy} onClick={() => void testSome(toTest)}>
          Test {left} {rows.length > 0 && 'more '}pairs
        </button>
      )}
    </Panel>
  );
}
