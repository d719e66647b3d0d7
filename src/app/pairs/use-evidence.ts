import type { Question } from '../../research/examiner';
import { models } from '../state/models';
import { useStore } from '../state/store';
import { useAnswer } from '../use-answer';

const RANDOM_DRAWS = 3;

/** Waits, and throws if a newer request has come meanwhile. The worker cannot drop what it has been asked. */
async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

function useKey(question: Question | null): string | null {
  const pack = useStore((state) => state.packVersion);
  return question && JSON.stringify([pack, { ...question, pair: question.pair.map(({ start, end }) => [start, end]) }]);
}

export function useEvidence(question: Question | null, wait = 40) {
  return useAnswer(useKey(question), async (signal) => {
    await pause(wait, signal);
    return models.call((worker) => worker.evidence(question!));
  });
}

export function useFaithfulness(question: Question | null) {
  return useAnswer(useKey(question), async (signal) => {
    await pause(400, signal);
    return models.call((worker) => worker.faithfulness(question!, RANDOM_DRAWS));
  });
}
