/** Other threads, which help this one with work on shared memory. */
export interface Threads {
  /** Work on fewer rows than this is done sooner than it is handed out. */
  readonly leastRows: number;
  /**
   * Has each of so many blocks played once, in any order, and returns when all are done. This
   * thread plays its share with `play`. The others work out what to do from a clone of `job`.
   */
  share(job: unknown, blocks: number, play: (block: number) => void): void;
}
