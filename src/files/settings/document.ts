// YAML's nodes to a tree, with aliases and merge keys expanded.
import {
  isAlias,
  isMap,
  isSeq,
  type Alias,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { explainComma } from "./numbers.ts";
import { MAX_NESTING, parseSyntax, type Syntax } from "./syntax.ts";
import { isEmpty, type Complaint, type Entry, type Leaf, type Tree } from "./tree.ts";

const MAX_ALIASED_VALUES = 100_000;
const PATH_START = /^"([^"\\=]+=)?([a-z]:|\.\.?)\\/i;
const LONE_BACKSLASH = /\\(?!u[\da-f]{4}|["/])/i;
const BAD_ESCAPE = /\\(?![0abtnvfre "/N_LP\t\n]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/;

/** Without a tree when the text is too broken for its keys to be worth checking. */
export function parseDocument(text: string): { tree?: Tree; complaints: Complaint[] } {
  const syntax = parseSyntax(text);
  if (syntax.complaints.length > 0) return { complaints: syntax.complaints };
  const builder = new TreeBuilder(syntax);
  const tree = builder.build(syntax.root, 1, 0);
  return { tree: builder.gaveUp ? undefined : tree, complaints: builder.complaints };
}

class TreeBuilder {
  readonly complaints: Complaint[] = [];
  gaveUp = false;
  private readonly anchors = new Map<string, { tree: Tree; values: number; height: number }>();
  private values = 0;
  private aliasedValues = 0;
  private deepest = 0;

  constructor(private readonly syntax: Syntax) {}

  build(node: ParsedNode | null, nearLine: number, depth: number): Tree {
    if (!node) return { line: nearLine, value: null, text: "" };
    const line = this.syntax.lineAt(node.range[0]);
    if (isAlias(node)) return this.expand(node, line, depth);
    const [valuesBefore, deepestBefore] = [this.values++, this.deepest];
    this.deepest = depth;
    const tree = isMap(node)
      ? { line, entries: this.entriesOf(node, line, depth + 1) }
      : isSeq(node)
        ? { line, items: node.items.map((item) => this.build(item, line, depth + 1)) }
        : this.leafOf(node, line);
    if (node.anchor) {
      this.anchors.set(node.anchor, {
        tree,
        values: this.values - valuesBefore,
        height: this.deepest - depth,
      });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return tree;
  }

  private expand({ source }: Alias, line: number, depth: number): Tree {
    const anchored = this.anchors.get(source);
    if (!anchored)
      return this.giveUp(line, `*${source} has no finished anchor &${source} above it.`);
    this.values += anchored.values;
    this.aliasedValues += anchored.values;
    this.deepest = Math.max(this.deepest, depth + anchored.height);
    if (this.aliasedValues > MAX_ALIASED_VALUES) {
      return this.giveUp(line, `aliases expand past the limit of ${MAX_ALIASED_VALUES} values.`);
    }
    if (this.deepest > MAX_NESTING)
      return this.giveUp(line, `aliases nest past the limit of ${MAX_NESTING} levels.`);
    return anchored.tree;
  }

  private entriesOf(map: YAMLMap.Parsed, mapLine: number, depth: number): Entry[] {
    const entries: Entry[] = [];
    for (const { key, value } of map.items) {
      const name = this.build(key, mapLine, depth);
      const { line } = name;
      const tree = this.build(value, line, depth);
      const previous = entries.at(-1)?.tree;
      const comma =
        !value &&
        previous &&
        "text" in previous &&
        "text" in name &&
        explainComma(`${previous.text},${name.text}`);
      if (comma) this.complaints.push({ line, cause: comma });
      else if (!("text" in name)) this.giveUp(line, "a key must be a plain word.");
      else if (name.text === "<<") for (const entry of this.merge(tree, line)) entries.push(entry);
      else entries.push({ key: name.text, line, tree });
    }
    return entries;
  }

  private merge(tree: Tree, line: number): Entry[] {
    return ("items" in tree ? tree.items : [tree]).flatMap((source) => {
      if ("entries" in source)
        return ownFirst(source.entries).map((entry) => ({ ...entry, merged: true }));
      if (!isEmpty(source)) this.giveUp(line, "<< needs a map, or a list of maps, to merge.");
      return [];
    });
  }

  private leafOf(scalar: Scalar.Parsed, line: number): Leaf {
    const written = this.syntax.text.slice(scalar.range[0], scalar.range[1]);
    if (scalar.type === "QUOTE_DOUBLE" && hasStrayBackslash(written)) {
      const cause =
        "a backslash in double quotes starts an escape. Write a Windows path with / or in single quotes.";
      this.complaints.push({ line, cause });
    }
    return { line, value: scalar.value, text: scalar.source };
  }

  private giveUp(line: number, cause: string): Leaf {
    if (!this.gaveUp) this.complaints.push({ line, cause });
    this.gaveUp = true;
    return { line, value: null, text: "" };
  }
}

/** In a sentence `\n` is a new line, but in a path it is an accident that YAML would accept. */
function hasStrayBackslash(quoted: string): boolean {
  const isPath = PATH_START.test(quoted) || !/\s/.test(quoted);
  return (isPath ? LONE_BACKSLASH : BAD_ESCAPE).test(quoted.replaceAll("\\\\", ""));
}

export function ownFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => Number(a.merged ?? false) - Number(b.merged ?? false));
}
