import { isAbsolute, join, relative, sep } from "node:path";

/** A path that was written in a file starts at that file's folder. */
export function within(folder: string, path: string): string {
  return isAbsolute(path) ? path : join(folder, path);
}

/** Whether a path is the folder itself or lies below it. It follows no links. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}
