import { agreementOf } from '../../scoring/agreement';
import { Comparison } from '../../scoring/comparison';
import { labelsOf, secondOpinionOf } from '../../storage/stored-note';
import { CommandButton } from '../commands/CommandButton';
import { project } from '../state/project';
import { useStore } from '../state/store';
import { useAnswer } from '../use-answer';
import { counted, figure } from '../wording';

/** Each note as it stood when the other annotator's work was loaded, so that adjudication does not raise the figures. */
async function compareAll(signal: AbortSignal): Promise<Map<string, Comparison>> {
  const { summaries, settings } = useStore.getState();
  const comparisons = new Map<string, Comparison>();
  for (const { id } of summaries.filter(({ compared }) => compared)) {
    const note = await project().note(id);
    const opinion = note && secondOpinionOf(note);
    signal.throwIfAborted();
    if (!opinion) continue;
    const before = { ...note, history: note.history.slice(0, note.history.indexOf(opinion)) };
    comparisons.set(id, new Comparison(labelsOf(before, settings), opinion.document));
  }
  return comparisons;
}

export function Figures() {
  const openId = useStore((state) => state.note!.id);
  const key = useStore(
    ({ summaries, note }) => `${summaries.filter(({ compared }) => compared).length} ${secondOpinionOf(note!)?.id}`,
  );
  const { value: comparisons } = useAnswer(key, compareAll);
  const columns = comparisons && [[comparisons.get(openId) ?? []].flat(), [...comparisons.values()]].map(agreementOf);
  const row = (name: string, cell: (agreement: ReturnType<typeof agreementOf>) => string) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {columns!.map((agreement, index) => (
        <td key={index} className="number">
          {cell(agreement)}
        </td>
      ))}
    </tr>
  );
  const heading = (name: string) => (
    <tr>
      <th colSpan={3}>
        <h3>{name}</h3>
      </th>
    </tr>
  );
  return (
    <aside className="agreement-figures" aria-label="Agreement" tabIndex={0}>
      {columns && (
        <table className="figures">
          <thead>
            <tr>
              <th>Agreement</th>
              <th className="number">This note</th>
              <th className="number">{counted(comparisons.size, 'note')}</th>
            </tr>
          </thead>
          <tbody>
            {heading('Spans')}
            {row('Mine, theirs', ({ spans }) => `${spans.mine}, ${spans.theirs}`)}
            {row('F1, overlapping', ({ spans }) => figure(spans.overlapping))}
            {row('F1, exact', ({ spans }) => figure(spans.exact))}
            {heading('Attributes: same (kappa)')}
            {Object.keys(columns[1]!.attributes).map((name) =>
              row(
                name,
                ({ attributes }) => `${figure(attributes[name]?.agreement)} (${figure(attributes[name]?.kappa)})`,
              ),
            )}
            {heading('Links')}
            {row('Mine, theirs', ({ links }) => `${links.mine}, ${links.theirs}`)}
            {row('Chose the same pairs, F1', ({ links }) => figure(links.samePairs))}
            {row('Gave the same label', ({ labels }) => figure(labels.agreement))}
            {row('Kappa of labels', ({ labels }) => figure(labels.kappa))}
            {row('F1 without closure', ({ links }) => figure(links.stated))}
            {row('F1 with closure', ({ links }) => figure(links.withClosure))}
          </tbody>
        </table>
      )}
      <p className="muted">As the work stood when their file was opened. Links that nobody reviewed are left out.</p>
      <CommandButton id="compare">Open another file…</CommandButton>
    </aside>
  );
}
