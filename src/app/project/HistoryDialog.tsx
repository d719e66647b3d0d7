import type { Entry } from '../../document/history';
import { Dialog } from '../Dialog';
import { useStore } from '../state/store';

export function HistoryDialog() {
  const { history, file, addedAt } = useStore((state) => state.note!);
  const names = new Map(history.map((entry) => [entry.id, entry.kind === 'step' ? entry.name : '']));
  const described = (entry: Entry): [string, string] => {
    if (entry.kind === 'suggestions')
      return [`${entry.found.links.length} links suggested${entry.complete ? '' : ' so far'}`, `Models: ${entry.pack}`];
    if (entry.kind === 'opinion') return ['Second annotator’s work loaded', entry.by];
    return [
      entry.kind === 'step' ? entry.name : `${entry.kind === 'undo' ? 'Undone' : 'Redone'}: ${names.get(entry.step)}`,
      entry.by,
    ];
  };
  const rows = [
    [addedAt, file ? `Imported from ${file}` : 'Pasted', ''] as const,
    ...history.map((entry) => [entry.at, ...described(entry)] as const),
  ];
  return (
    <Dialog title="History of this note" wide>
      <table className="figures">
        <thead>
          <tr>
            <th>When</th>
            <th>What</th>
            <th>Who</th>
          </tr>
        </thead>
        <tbody>
          {rows.reverse().map(([at, what, who], index) => (
            <tr key={index}>
              <td>{new Date(at).toLocaleString()}</td>
              <td>{what}</td>
              <td>{who}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
