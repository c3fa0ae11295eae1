// The file that marks an evaluation's folder, and says what its leagues have in common.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { valueAt } from "../../core/data.ts";
import { InputError } from "../../core/errors.ts";
import { parseJson } from "../../core/json.ts";
import { decodeText } from "../../core/text.ts";
import { readBytes, writeAtomically } from "../../files/disk.ts";
import { MANIFEST_FILE } from "../../files/league-folder.ts";

const MANIFEST_FORMAT = 1;
const MAX_MANIFEST_BYTES = 1024 * 1024;

const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  suite: z.string(),
  seed: z.number().int(),
  /** The leaderboard's page, which any other Ergon would lay out in its own way. */
  page: z.object({ version: z.string(), hash: z.string() }).optional(),
});

export type Manifest = Omit<z.infer<typeof manifestSchema>, "format">;

export function manifestIn(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  const written = parseJson(decodeText(readBytes(file, MAX_MANIFEST_BYTES)));
  const manifest = manifestSchema.safeParse(written).data;
  if (manifest) return manifest;
  const format = valueAt(written, ["format"]);
  throw new InputError(
    typeof format === "number" && format > MANIFEST_FORMAT
      ? `${file}: this evaluation has format ${format}, and this Ergon reads formats up to ${MANIFEST_FORMAT}. Please upgrade Ergon to open it.`
      : `${file}: this is damaged, or is not the manifest of an evaluation.`,
  );
}

export function requireManifest(folder: string): Manifest {
  const manifest = manifestIn(folder);
  if (manifest) return manifest;
  throw new InputError(
    `${folder}: this is not the --out folder of an evaluation, as it has no ${MANIFEST_FILE}.`,
  );
}

export function writeManifest(folder: string, { suite, seed, page }: Manifest): void {
  const manifest = { format: MANIFEST_FORMAT, suite, seed, page };
  writeAtomically(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
}
