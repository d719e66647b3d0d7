const GAP_MS = process.stderr.isTTY ? 1000 : 15_000;

/** Counts notes on standard error: in place on a terminal, else a line now and then. A short run prints nothing. */
export class Progress {
  private readonly started = performance.now();
  private shownAt = this.started;
  private done = 0;

  count(): void {
    this.done++;
    if (this.done > 1 && performance.now() - this.shownAt >= GAP_MS)
      this.show(process.stderr.isTTY && !process.stdout.isTTY ? '\r' : '\n');
  }

  end(): void {
    if (this.shownAt > this.started) this.show('\n');
  }

  private show(ending: string): void {
    this.shownAt = performance.now();
    const seconds = (this.shownAt - this.started) / 1000;
    process.stderr.write(`${this.done.toLocaleString('en-US')} notes read in ${seconds.toFixed(0)} s${ending}`);
  }
}
