import { create } from 'zustand';
import { decide, type Difference } from '../../scoring/adjudication';
import type { Comparison } from '../../scoring/comparison';
import { inGroup } from '../commands/command';
import { edit } from '../state/editing';
import { useStore } from '../state/store';

interface Adjudicating {
  comparison: Comparison | null;
  differences: Difference[];
  index: number;
}

export const useAdjudicating = create<Adjudicating>(() => ({ comparison: null, differences: [], index: 0 }));

function step(by: number): void {
  useAdjudicating.setState(({ index, differences }) => ({
    index: Math.max(0, Math.min(differences.length - 1, index + by)),
  }));
}

function choose(winner: 'mine' | 'theirs'): void {
  const { comparison, differences, index } = useAdjudicating.getState();
  const difference = differences[index];
  if (comparison && difference)
    edit(`Adjudicated: ${winner}`, ...decide(useStore.getState().current!, comparison, difference, winner));
}

export const ADJUDICATION_COMMANDS = inGroup(
  'Adjudication',
  ['agreement'],
  [
    { id: 'next-difference', title: 'Next difference', keys: ['j'], run: () => step(1) },
    { id: 'previous-difference', title: 'Previous difference', keys: ['k'], run: () => step(-1) },
    { id: 'keep-mine', title: 'Keep mine', keys: ['1'], run: () => choose('mine') },
    { id: 'take-theirs', title: 'Take theirs', keys: ['2'], run: () => choose('theirs') },
  ],
);
