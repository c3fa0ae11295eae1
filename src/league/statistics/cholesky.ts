import { addScaled, dot } from "./vectors.ts";

/** Solves equations whose matrix is symmetric and positive definite, by Cholesky's factors. */
export class Cholesky {
  /** The zeros that begin a row of the matrix stay zeros in its factor, and are skipped. */
  private readonly starts: number[];

  /** Takes the lower triangle of the matrix, by row, and overwrites it with the factor. */
  constructor(private readonly rows: readonly Float64Array[]) {
    this.starts = rows.map((row) => row.findIndex((value) => value !== 0));
    for (const [i, row] of rows.entries()) {
      this.substituteForward(row, i);
      row[i] = Math.sqrt(row[i] - dot(row, row, 0, i));
    }
  }

  /** The x that the matrix takes to `target`. */
  solve(target: Float64Array): Float64Array {
    const { rows, starts } = this;
    const x = target.slice();
    this.substituteForward(x, x.length);
    for (let i = x.length - 1; i >= 0; i--) {
      x[i] /= rows[i][i];
      addScaled(x, rows[i], -x[i], starts[i], i);
    }
    return x;
  }

  private substituteForward(x: Float64Array, length: number): void {
    const { rows, starts } = this;
    for (let i = 0; i < length; i++) x[i] = (x[i] - dot(rows[i], x, starts[i], i)) / rows[i][i];
  }
}
