/** The one answer that is awaited from a process, and the fault after which none will come. */
export class Pending<Answer> {
  private waiter: { resolve(answer: Answer): void; reject(fault: Error): void } | undefined;
  private fault: Error | undefined;

  get isWaiting(): boolean {
    return this.waiter !== undefined;
  }

  get hasFailed(): boolean {
    return this.fault !== undefined;
  }

  next(): Promise<Answer> {
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
  }

  answer(answer: Answer): void {
    const { waiter } = this;
    this.waiter = undefined;
    // What it printed before its answer may wait in another pipe, and belongs to this turn.
    if (waiter) setImmediate(() => waiter.resolve(answer));
  }

  fail(fault: Error): void {
    this.fault ??= fault;
    this.waiter?.reject(this.fault);
    this.waiter = undefined;
  }
}
