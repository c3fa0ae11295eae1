/** A parsed document in which every value knows its line. */
export type Tree = Leaf | { line: number; items: Tree[] } | { line: number; entries: Entry[] };

export interface Leaf {
  line: number;
  value: unknown;
  /** As it was written, so that 007 can still be a name. */
  text: string;
}

export interface Entry {
  key: string;
  line: number;
  tree: Tree;
  /** It came through `<<`, so a key of the map's own goes before it. */
  merged?: boolean;
}

export interface Complaint {
  line: number;
  cause: string;
}

export function isEmpty(tree: Tree): boolean {
  return "value" in tree && tree.value === null;
}
