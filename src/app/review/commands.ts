import { type SchemeId, SCHEMES } from '../../document/schemes';
import { type Command, inGroup } from '../commands/command';
import { select, showDialog, type State, useStore } from '../state/store';
import { labelWords } from '../wording';
import { accept, acceptGroup, chooseLabel, nextConflict, reject, reorder, reverse, step } from './link-actions';
import { linkSource, startLink } from './linking';
import { selectedEntity, selectedLink, useReview } from './review-state';
import * as spans from './span-actions';

const LETTERS: Record<string, string> = { BEFORE: 'b', AFTER: 'a', OVERLAP: 'o' };
const SPARE_KEYS = [...'1234567890ui'];

const hasNote = ({ note }: State) => note;
const hasRange = ({ range }: State) => range;
const hasEvent = (state: State) => selectedEntity(state)?.tag === 'EVENT';
const hasSpanAndRange = (state: State) => selectedEntity(state) && state.range;
const showPanel = (panel: 'implied' | 'missing') => () =>
  useReview.setState((state) => ({ panel: state.panel === panel ? 'queue' : panel }));

/** The scheme's labels in the order of their keys. AFTER is always there. */
export function labelNames(scheme: SchemeId): string[] {
  const names = SCHEMES[scheme].labels.map(({ name }) => name);
  return [...new Set(['BEFORE', 'AFTER', ...names.filter((name) => name === 'OVERLAP'), ...names])];
}

function labelCommands(scheme: SchemeId): Omit<Command, 'group'>[] {
  const spare = [...SPARE_KEYS];
  return labelNames(scheme).map((name) => ({
    id: `label-${name}`,
    title: `Label: ${labelWords(name)}`,
    keys: [LETTERS[name] ?? spare.shift()!],
    enabled: ({ selection }) => selection,
    run: () => chooseLabel(name),
  }));
}

function escape(): void {
  if (useReview.getState().linking) useReview.setState({ linking: null });
  else if (useStore.getState().range) getSelection()?.removeAllRanges();
  else select(null);
}

export function reviewCommands(scheme: SchemeId): Command[] {
  const edges = (
    [
      ['[', 'start', 'out', 'Take in the word before'],
      [']', 'end', 'out', 'Take in the word after'],
      ['{', 'start', 'in', 'Leave out the first word'],
      ['}', 'end', 'in', 'Leave out the last word'],
    ] as const
  ).map(([key, edge, move, title]) => ({
    id: `${edge}-${move}`,
    title,
    keys: [key],
    enabled: selectedEntity,
    run: () => spans.moveEdge(edge, move),
  }));
  return [
    ...inGroup(
      'Queue',
      ['annotate'],
      [
        { id: 'next', title: 'Next link', keys: ['j'], enabled: hasNote, run: () => step(1) },
        { id: 'previous', title: 'Previous link', keys: ['k'], enabled: hasNote, run: () => step(-1) },
        { id: 'by-text', title: 'Order by text', enabled: hasNote, run: () => reorder('text') },
        { id: 'by-doubt', title: 'Order by doubt', enabled: hasNote, run: () => reorder('doubt') },
        { id: 'conflict', title: 'Next conflict', keys: ['c'], enabled: hasNote, run: nextConflict },
        { id: 'implied', title: 'What is implied, and why', keys: ['w'], enabled: hasNote, run: showPanel('implied') },
        { id: 'missing', title: 'What is missing', keys: ['g'], enabled: hasNote, run: showPanel('missing') },
        { id: 'escape', title: 'Cancel', keys: ['Escape'], enabled: hasNote, run: escape },
      ],
    ),
    ...inGroup(
      'Links',
      ['annotate'],
      [
        { id: 'accept', title: 'Accept and go on', keys: ['Enter'], enabled: selectedLink, run: accept },
        {
          id: 'accept-group',
          title: 'Accept the marked group',
          keys: ['Shift+Enter'],
          enabled: selectedLink,
          run: acceptGroup,
        },
        ...labelCommands(scheme),
        { id: 'reverse', title: 'Reverse', keys: ['r'], enabled: selectedLink, run: reverse },
        { id: 'reject', title: 'Reject', keys: ['x', 'Delete'], enabled: selectedLink, run: reject },
        {
          id: 'flag',
          title: 'Flag with a comment',
          keys: ['f'],
          enabled: (state) => selectedLink(state) ?? selectedEntity(state),
          run: () => showDialog('comment'),
        },
        { id: 'link', title: 'New link', keys: ['l'], enabled: linkSource, run: startLink },
        {
          id: 'find-target',
          title: 'New link to a distant span',
          keys: ['/'],
          enabled: linkSource,
          run: () => (startLink(), showDialog('find-target')),
        },
      ],
    ),
    ...inGroup(
      'Spans',
      ['annotate'],
      [
        {
          id: 'previous-span',
          title: 'Previous span',
          keys: ['ArrowLeft'],
          enabled: hasNote,
          run: () => spans.stepSpan(-1),
        },
        { id: 'next-span', title: 'Next span', keys: ['ArrowRight'], enabled: hasNote, run: () => spans.stepSpan(1) },
        {
          id: 'find-words',
          title: 'Select words by typing',
          keys: ['s'],
          enabled: hasNote,
          run: () => showDialog('find-words'),
        },
        { id: 'event', title: 'New event', keys: ['e'], enabled: hasRange, run: () => spans.createSpan('EVENT') },
        { id: 'time', title: 'New time', keys: ['t'], enabled: hasRange, run: () => spans.createSpan('TIMEX3') },
        {
          id: 'accept-span',
          title: 'Accept or restore the span',
          keys: ['Enter'],
          enabled: selectedEntity,
          run: spans.acceptSpan,
        },
        {
          id: 'delete-span',
          title: 'Delete the span',
          keys: ['x', 'Delete'],
          enabled: selectedEntity,
          run: spans.deleteSpan,
        },
        { id: 'type', title: 'Next type', keys: ['y'], enabled: selectedEntity, run: spans.cycleType },
        {
          id: 'polarity',
          title: 'Negated or not',
          keys: ['n'],
          enabled: hasEvent,
          run: () => spans.cycleAttribute('polarity'),
        },
        {
          id: 'modality',
          title: 'Next modality',
          keys: ['m'],
          enabled: hasEvent,
          run: () => spans.cycleAttribute('modality'),
        },
        {
          id: 'experiencer',
          title: 'The patient’s or not',
          keys: ['p'],
          enabled: hasEvent,
          run: () => spans.cycleAttribute('experiencer'),
        },
        {
          id: 'value',
          title: 'Edit the time’s value',
          keys: ['v'],
          enabled: (state) => selectedEntity(state)?.tag === 'TIMEX3',
          run: () => document.querySelector<HTMLElement>('[name=time-value]')?.focus(),
        },
        ...edges,
        {
          id: 'add-range',
          title: 'Add the selected words',
          keys: ['+'],
          enabled: hasSpanAndRange,
          run: spans.addRange,
        },
        {
          id: 'cut-range',
          title: 'Cut out the selected words',
          keys: ['-'],
          enabled: hasSpanAndRange,
          run: spans.cutRange,
        },
      ],
    ),
  ];
}
