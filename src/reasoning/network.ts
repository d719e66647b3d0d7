/** "`to` is at most `most` after `from`." */
export interface Bound {
  from: number;
  to: number;
  most: number;
}

interface Edge<Reason> extends Bound {
  reason: Reason;
}

export type Direction = 'latest' | 'earliest';

/** A simple temporal network that is always consistent: it refuses a bound that would make it otherwise. */
export class Network<Reason> {
  private readonly outgoing: Edge<Reason>[][];
  private readonly incoming: Edge<Reason>[][];
  private readonly added: Edge<Reason>[] = [];
  /** One solution of the network. A new bound that it already meets needs no search. */
  private readonly solution: Float64Array;

  constructor(readonly size: number) {
    this.outgoing = Array.from({ length: size }, () => []);
    this.incoming = Array.from({ length: size }, () => []);
    this.solution = new Float64Array(size);
  }

  /** Pass this to `rollBack` to take out whatever is added after it. */
  get mark(): number {
    return this.added.length;
  }

  rollBack(mark: number): void {
    for (const { from, to } of this.added.splice(mark)) {
      this.outgoing[from]!.pop();
      this.incoming[to]!.pop();
    }
  }

  /** Adds bounds until one is refused. Then returns the reasons that it would close a cycle with. */
  addAll(bounds: readonly Bound[], reason: Reason): Reason[] | undefined {
    for (const { from, to, most } of bounds) {
      const edge = { from, to, most, reason };
      const cycle = this.solution[from]! + most < this.solution[to]! && this.repair(edge);
      if (cycle) return cycle;
      this.outgoing[from]!.push(edge);
      this.incoming[to]!.push(edge);
      this.added.push(edge);
    }
    return undefined;
  }

  /** For each node, how long after `origin` it can be at the latest, or how long before it at the earliest. */
  distances(origin: number, direction: Direction): Float64Array {
    const distances = new Float64Array(this.size).fill(Infinity);
    distances[origin] = 0;
    this.relax(distances, origin, direction);
    return distances;
  }

  /** The reasons on the shortest chain that sets a node's bound, from `origin` outwards. Empty if it has none. */
  path(origin: number, node: number, direction: Direction): Reason[] {
    const distances = this.distances(origin, direction);
    const reachedBy = new Map<number, { previous: number; reason: Reason } | null>([[origin, null]]);
    for (const near of reachedBy.keys()) {
      if (reachedBy.has(node)) break;
      for (const { from, to, most, reason } of this.edgesAt(near, direction)) {
        const far = direction === 'latest' ? to : from;
        if (!reachedBy.has(far) && distances[near]! + most === distances[far])
          reachedBy.set(far, { previous: near, reason });
      }
    }
    const reasons: Reason[] = [];
    for (let step = reachedBy.get(node); step; step = reachedBy.get(step.previous)) reasons.unshift(step.reason);
    return reasons;
  }

  /** Moves the solution to meet a new edge. If the edge's own start would have to move, that is a cycle: returns it. */
  private repair(edge: Edge<Reason>): Reason[] | undefined {
    const { solution } = this;
    const moves = new Map<number, { was: number; by: Edge<Reason> }>();
    const onMove = (node: number, by: Edge<Reason>) => {
      const move = moves.get(node);
      if (move) move.by = by;
      else moves.set(node, { was: solution[node]!, by });
      return node !== edge.from;
    };
    if (onMove(edge.to, edge)) {
      solution[edge.to] = solution[edge.from]! + edge.most;
      this.relax(solution, edge.to, 'latest', onMove);
    }
    if (!moves.has(edge.from)) return undefined;
    for (const [node, { was }] of moves) solution[node] = was;
    const cycle: Reason[] = [];
    for (let { by } = moves.get(edge.from)!; by !== edge; { by } = moves.get(by.from)!) cycle.unshift(by.reason);
    return cycle;
  }

  /** Spreads a lowered value along the edges, until nothing moves or `onMove` says to stop. */
  private relax(
    values: Float64Array,
    start: number,
    direction: Direction,
    onMove?: (node: number, by: Edge<Reason>) => boolean,
  ): void {
    const waiting = new Set([start]);
    for (const near of waiting) {
      waiting.delete(near);
      for (const edge of this.edgesAt(near, direction)) {
        const far = direction === 'latest' ? edge.to : edge.from;
        if (values[near]! + edge.most >= values[far]!) continue;
        if (onMove?.(far, edge) === false) return;
        values[far] = values[near]! + edge.most;
        waiting.add(far);
      }
    }
  }

  private edgesAt(node: number, direction: Direction): Edge<Reason>[] {
    return (direction === 'latest' ? this.outgoing : this.incoming)[node]!;
  }
}
