/** The i2b2 scorer's reading of links, in which OVERLAP is equality and so transitive. It is for scoring only. */

export interface Stated {
  from: string;
  to: string;
  type: string;
}

export class TimeGraph {
  /** The links that said something new when they were heard, in that order. */
  readonly reduced: Stated[] = [];
  private readonly groups = new Map<string, Set<string>>();
  /** For each entity, all that come after it. */
  private readonly later = new Map<string, Set<string>>();

  /** A link that contradicts earlier ones stays in the count, but out of the graph. */
  constructor(readonly stated: readonly Stated[]) {
    for (const link of stated) {
      const known = this.relation(link.from, link.to);
      if (known !== link.type) this.reduced.push(link);
      if (known === undefined) this.add(link);
    }
  }

  relation(from: string, to: string): string | undefined {
    if (from === to || this.groups.get(from)?.has(to)) return 'OVERLAP';
    return this.later.get(from)?.has(to) ? 'BEFORE' : this.later.get(to)?.has(from) ? 'AFTER' : undefined;
  }

  /** Every pair that has a relation, once. */
  closure(): Stated[] {
    const pairs = (sets: Map<string, Set<string>>, type: string) =>
      [...sets].flatMap(([from, others]) =>
        [...others].filter((to) => type === 'BEFORE' || from < to).map((to) => ({ from, to, type })),
      );
    return [...pairs(this.later, 'BEFORE'), ...pairs(this.groups, 'OVERLAP')];
  }

  private add({ from, to, type }: Stated): void {
    for (const id of [from, to]) {
      if (!this.groups.has(id)) this.groups.set(id, new Set([id]));
      if (!this.later.has(id)) this.later.set(id, new Set());
    }
    const [early, late] = type === 'AFTER' ? [to, from] : [from, to];
    const [first, second] = [this.groups.get(early)!, this.groups.get(late)!];
    const isEquality = type === 'OVERLAP';
    const members = isEquality ? new Set([...first, ...second]) : second;
    const following = [...this.later.get(late)!, ...(isEquality ? this.later.get(early)! : second)];
    for (const [id, after] of this.later) {
      const precedes = after.has(early) || (isEquality && after.has(late));
      if (!precedes && !(isEquality ? members : first).has(id)) continue;
      for (const other of following) after.add(other);
      if (precedes) for (const other of members) after.add(other);
    }
    if (isEquality) for (const id of members) this.groups.set(id, members);
  }
}
