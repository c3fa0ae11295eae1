export interface Flow {
  pause(): unknown;
  resume(): unknown;
}

type Task = () => Promise<void> | void;

/** Deals with a stream's lines in order. While one takes time, no more are read. */
export class TaskQueue {
  private readonly waiting: Task[] = [];
  private isBusy = false;

  constructor(private readonly stream?: Flow) {}

  add(task: Task): void {
    this.waiting.push(task);
    if (!this.isBusy) this.drain();
  }

  private drain(): void {
    for (let task; (task = this.waiting.shift());) {
      const work = task();
      if (!work) continue;
      this.isBusy = true;
      this.stream?.pause();
      void work.finally(() => this.resume());
      return;
    }
  }

  private resume(): void {
    this.isBusy = false;
    this.stream?.resume();
    this.drain();
  }
}
