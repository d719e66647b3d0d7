/** Remembers the latest few answers. A failure is not remembered. */
export class Recent<T> {
  private readonly known = new Map<string, T>();

  constructor(private readonly size: number) {}

  async of(key: string, make: () => Promise<T>): Promise<T> {
    const value = this.known.get(key) ?? (await make());
    this.known.delete(key);
    this.known.set(key, value);
    if (this.known.size > this.size) this.known.delete(this.known.keys().next().value!);
    return value;
  }
}
