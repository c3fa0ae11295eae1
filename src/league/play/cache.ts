/** Makes each value once, and lets go of the least recently used when it holds too many. */
export class Cache<Value> {
  private readonly values = new Map<string, Promise<Value>>();

  constructor(
    private readonly size: number,
    private readonly release: (value: Value) => unknown = () => undefined,
  ) {}

  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    const value = this.values.get(key) ?? make();
    this.values.delete(key);
    this.values.set(key, value);
    value.catch(() => this.values.delete(key));
    if (this.values.size > this.size) await this.drop([...this.values.keys()][0]);
    return value;
  }

  async clear(): Promise<void> {
    await Promise.all([...this.values.keys()].map((key) => this.drop(key)));
  }

  private async drop(key: string): Promise<void> {
    const value = this.values.get(key);
    this.values.delete(key);
    await value?.then(this.release, () => undefined);
  }
}
