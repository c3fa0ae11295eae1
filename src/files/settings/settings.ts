import type * as z from "zod";
import { isList, isRecord, mergedAt, valueAt, type Path } from "../../core/data.ts";
import { InputError } from "../../core/errors.ts";
import { formsOf, jsonSchemaOf } from "../../core/schema/json-schema.ts";
import { describeProblem, findProblems, pathText } from "../../core/schema/problems.ts";
import { decodeText } from "../../core/text.ts";
import { plural, shorten } from "../../core/wording.ts";
import { readBytes } from "../disk.ts";
import { conform } from "./conform.ts";
import { parseDocument } from "./document.ts";
import { withItsPlace } from "./misplaced.ts";
import { withoutPreamble } from "./preamble.ts";
import { allows, itemForms, keyOf, type Forms } from "./spelling.ts";
import { MAX_NESTING } from "./syntax.ts";

const MAX_FILE_BYTES = 2 * 1024 * 1024;

interface Origin {
  /** `file:line`, or the flag as it was typed. */
  where: string;
  /** Sorts the errors: by layer, then by line. */
  order: number;
}

/**
 * The one reader of what people type: YAML and JSON files, and `key.path=value` flags. Each layer
 * is merged over the earlier ones, and `resolve` reports every error at once, each with its place.
 */
export class Settings<Value> {
  /** The layers so far, in the schema's spelling but not yet checked. */
  written: unknown;
  private readonly forms: Forms;
  private readonly origins = new Map<string, Origin>();
  private readonly errors: (Origin & { cause: string })[] = [];
  private readonly explained = new Set<string>();
  private layers = 0;

  constructor(
    private readonly schema: z.ZodType<Value>,
    underlay: unknown = {},
  ) {
    this.written = underlay;
    this.forms = formsOf(jsonSchemaOf(schema));
  }

  readFile(file: string): this {
    const text = decodeText(readBytes(file, MAX_FILE_BYTES));
    if (text.includes("\0"))
      throw new InputError(`${file}:1: this is not a text file. Give a YAML or JSON file.`);
    return this.addLayer(text, [], this.forms, (line) => `${file}:${line}`);
  }

  /** Takes `key.path=value`. A number in the path picks one item of a list, and keeps the others. */
  set(assignment: string, flag = `--set ${assignment}`): this {
    const where = shorten(flag, 120);
    const split = assignment.indexOf("=");
    const keys = assignment
      .slice(0, Math.max(0, split))
      .replace(/\[(\d+)\]/g, ".$1")
      .split(".");
    const text = assignment.slice(split + 1);
    if (keys.some((key) => key.trim() === "") || text.trim() === "" || keys.length > MAX_NESTING) {
      return this.refuse(where, "write it as key.path=value, such as ship.speed=4.");
    }
    let forms = this.forms;
    const path: (string | number)[] = [];
    for (const written of keys) {
      const length = allows(forms, "array") ? this.openList(path) : undefined;
      if (length !== undefined && !(/^\d+$/.test(written) && Number(written) < length)) {
        return this.refuse(
          where,
          `${pathText(path)} is a list of ${plural(length, "item")}, numbered from 0, so it has no "${written}".`,
        );
      }
      const child =
        length === undefined
          ? keyOf(forms, written, Object.keys(valueAt(this.written, path) ?? {}))
          : { key: Number(written), forms: itemForms(forms, Number(written)) };
      path.push(child.key);
      forms = child.forms;
    }
    return this.addLayer(text, path, forms, () => where);
  }

  /** Where the value at this path was written, or else its nearest parent. */
  where(path: Path): string {
    return this.originOf(path).where;
  }

  resolve(): Value {
    const parsed = this.schema.safeParse(this.written);
    if (parsed.success && this.errors.length === 0) return parsed.data;
    const problems = findProblems(this.schema, this.written)
      .filter(({ path }) => !this.explained.has(JSON.stringify(path)))
      .map((problem) => withItsPlace(problem, this.forms))
      .map((problem) => ({ ...this.originOf(problem.path), cause: describeProblem(problem) }));
    const all = [...this.errors, ...problems].sort((a, b) => a.order - b.order);
    throw new InputError([...new Set(all.map(({ where, cause }) => `${where}: ${cause}`))]);
  }

  private addLayer(text: string, at: Path, forms: Forms, place: (line: number) => string): this {
    const layer = ++this.layers;
    const originAt = (line: number): Origin => ({ where: place(line), order: layer * 1e9 + line });
    const { tree, complaints } = parseDocument(text);
    for (const { line, cause } of complaints) this.errors.push({ ...originAt(line), cause });
    if (!tree) return this;
    for (let depth = 0; depth <= at.length; depth++)
      this.origins.set(JSON.stringify(at.slice(0, depth)), originAt(tree.line));
    const settings = at.length === 0 ? withoutPreamble(tree, forms, place) : tree;
    const value = conform(settings, forms, at, {
      found: (path, line) => this.origins.set(JSON.stringify(path), originAt(line)),
      complain: (path, { line, cause }) => {
        this.explained.add(JSON.stringify(path));
        this.errors.push({ ...originAt(line), cause });
      },
    });
    if (at.length === 0 && !isRecord(value))
      this.refuse(place(tree.line), "the file must hold keys with values, as in key: value.");
    else if (value !== undefined) this.written = mergedAt(this.written, at, value);
    return this;
  }

  /** Writes out a list that so far is only a default, so that one item can change. Gives its length. */
  private openList(path: Path): number {
    const candidates = [
      this.written,
      this.schema.safeParse(this.written).data,
      this.schema.safeParse({}).data,
    ];
    const list = candidates.map((root) => valueAt(root, path)).find(isList) ?? [];
    if (list.length > 0) this.written = mergedAt(this.written, path, list);
    return list.length;
  }

  private originOf(path: Path): Origin {
    const origin = this.origins.get(JSON.stringify(path));
    return (
      origin ??
      (path.length > 0 ? this.originOf(path.slice(0, -1)) : { where: "settings", order: 0 })
    );
  }

  private refuse(where: string, cause: string): this {
    this.errors.push({ where, cause, order: ++this.layers * 1e9 });
    return this;
  }
}
