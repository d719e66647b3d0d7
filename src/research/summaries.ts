/** Figures over a set of pairs. Each part keeps its pairs, so that it can be opened. */
import { deviation, mean, range, sum } from 'd3';
import { type Case, labelsIn } from './cases';
import { Z_95 } from './distributions';
import type { MaskPlace } from './examiner';
import type { Masked } from './faithfulness';
import { SWEPT_KS } from './study';

const BINS = 10;

const withGold = (cases: readonly Case[]) => cases.filter(({ gold }) => gold);
const confidenceOf = ({ probabilities, predicted }: Case) => probabilities[predicted]!;

/** Rows are gold labels and columns predictions. */
export function confusion(cases: readonly Case[]): Case[][][] {
  const labels = labelsIn(cases);
  return labels.map((gold) =>
    labels.map((predicted) => cases.filter((item) => item.gold === gold && item.predicted === predicted)),
  );
}

export function kSweep(cases: readonly Case[]) {
  const judged = withGold(cases);
  return SWEPT_KS.map((k, index) => {
    const f1 = (label: string) => {
      const [gold, found] = [
        judged.filter((item) => item.gold === label),
        judged.filter(({ answers }) => answers[index] === label),
      ];
      return (2 * gold.filter(({ answers }) => answers[index] === label).length) / (gold.length + found.length);
    };
    const wrong = judged.filter(({ answers, gold }) => answers[index] !== gold);
    const changed = cases.filter(({ answers, predicted }) => answers[index] !== predicted);
    return {
      k,
      wrong,
      changed,
      accuracy: 1 - wrong.length / judged.length,
      macroF1:
        mean(
          labelsIn(cases).filter((label) => label !== 'VAGUE'),
          f1,
        ) ?? NaN,
    };
  });
}

export function calibration(cases: readonly Case[]) {
  const judged = withGold(cases);
  const bins = range(BINS)
    .map((bin) => {
      const own = judged.filter((item) => Math.min(BINS - 1, Math.floor(confidenceOf(item) * BINS)) === bin);
      return {
        from: bin / BINS,
        to: (bin + 1) / BINS,
        cases: own,
        confidence: mean(own, confidenceOf)!,
        accuracy: mean(own, ({ gold, predicted }) => Number(gold === predicted))!,
      };
    })
    .filter((bin) => bin.cases.length > 0);
  return {
    bins,
    expectedError: sum(bins, (bin) => bin.cases.length * Math.abs(bin.confidence - bin.accuracy)) / judged.length,
  };
}

/** The mean fall in the predicted label's probability, with its 95% margin. `removed` is comprehensiveness, `kept` sufficiency. */
export function meanFall(cases: readonly Case[], place: MaskPlace, masking: keyof Masked) {
  const fallOf = ({ faithfulness }: Case) => faithfulness!.probability - faithfulness![place]![masking];
  const tested = cases.filter(({ faithfulness }) => faithfulness?.[place]).sort((a, b) => fallOf(b) - fallOf(a));
  return {
    cases: tested,
    fall: mean(tested, fallOf) ?? NaN,
    margin: (Z_95 * (deviation(tested, fallOf) ?? NaN)) / Math.sqrt(tested.length),
  };
}
