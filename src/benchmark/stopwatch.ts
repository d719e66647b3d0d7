import { median } from 'd3';
import type { OpenGraph } from '../runtime/pack';

/** Times work, and the part of it that is spent inside the ONNX runtime. */
export class Stopwatch {
  private inGraphs = 0;

  watching(openGraph: OpenGraph): OpenGraph {
    return async (...given) => {
      const graph = await openGraph(...given);
      return {
        ...graph,
        run: async (inputs) => {
          const started = performance.now();
          const outputs = await graph.run(inputs);
          this.inGraphs += performance.now() - started;
          return outputs;
        },
      };
    };
  }

  /** Medians, in seconds. */
  async time(runs: number, work: (run: number) => Promise<unknown>): Promise<{ whole: number; inGraphs: number }> {
    const times: [number, number][] = [];
    while (times.length < runs) {
      const [started, before] = [performance.now(), this.inGraphs];
      await work(times.length);
      times.push([performance.now() - started, this.inGraphs - before]);
    }
    return { whole: median(times, ([whole]) => whole)! / 1000, inGraphs: median(times, ([, part]) => part)! / 1000 };
  }
}
