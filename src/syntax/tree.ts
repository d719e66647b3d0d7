/** Eisner's algorithm: the best projective tree with a single root. */

/** `score(word, head)`, where a head of -1 is the root. Returns each word's head. */
export function bestTree(count: number, score: (word: number, head: number) => number): number[] {
  // A span from one end, which heads it, to the other: closed if that other end needs no more dependants beyond.
  const table = () => Array.from({ length: count }, () => new Float64Array(count));
  const [closed, open, closedSplit, openSplit] = [table(), table(), table(), table()];
  const best = (from: number, to: number, value: (split: number) => number): [number, number] => {
    let found: [number, number] = [value(from), from];
    for (let split = from + 1; split <= to; split++) if (value(split) > found[0]) found = [value(split), split];
    return found;
  };
  for (let width = 1; width < count; width++) {
    for (let left = 0, right = width; right < count; left++, right++) {
      const [inside, split] = best(left, right - 1, (at) => closed[left]![at]! + closed[right]![at + 1]!);
      for (const [head, end] of [
        [left, right],
        [right, left],
      ] as const) {
        open[head]![end] = inside + score(end, head);
        openSplit[head]![end] = split;
      }
      [closed[left]![right], closedSplit[left]![right]] = best(
        left + 1,
        right,
        (at) => open[left]![at]! + closed[at]![right]!,
      );
      [closed[right]![left], closedSplit[right]![left]] = best(
        left,
        right - 1,
        (at) => open[right]![at]! + closed[at]![left]!,
      );
    }
  }
  const heads = new Array<number>(count).fill(-1);
  const unfold = (head: number, end: number) => {
    if (head === end) return;
    const child = closedSplit[head]![end]!;
    const split = openSplit[head]![child]!;
    heads[child] = head;
    unfold(Math.min(head, child), split);
    unfold(Math.max(head, child), split + 1);
    unfold(child, end);
  };
  if (count > 0) {
    const [, root] = best(0, count - 1, (at) => closed[at]![0]! + closed[at]![count - 1]! + score(at, -1));
    unfold(root, 0);
    unfold(root, count - 1);
  }
  return heads;
}

/** The words from one up to their common head and down to the other. Empty if they are in different trees. */
export function pathBetween(heads: readonly number[], from: number, to: number): number[] {
  const [up, down] = [from, to].map((word) => {
    const chain: number[] = [];
    for (let at = word; at >= 0; at = heads[at]!) chain.push(at);
    return chain;
  }) as [number[], number[]];
  const top = up.findIndex((word) => down.includes(word));
  return top < 0 ? [] : [...up.slice(0, top + 1), ...down.slice(0, down.indexOf(up[top]!)).reverse()];
}
