// The shipped JSON Schemas are made from the zod ones. `npm test -- -u` writes them anew.
import { expect, test } from "vitest";
import { jsonSchemaOf } from "../../src/core/schema/json-schema.ts";
import { fileSchemaOf } from "../../src/files/settings/preamble.ts";
import { GAMES } from "../../src/games/index.ts";
import { tournamentFileSchema } from "../../src/league/tournament/schema.ts";
import { manifestSchema } from "../../src/players/bots/process/manifest.ts";

test.each([
  ...GAMES.map(({ name, schemas }) => [`${name}.config`, fileSchemaOf(schemas.config)]),
  ...GAMES.map(({ name, schemas }) => [`${name}.orders`, jsonSchemaOf(schemas.orders)]),
  ["tournament", fileSchemaOf(tournamentFileSchema)],
  ["bot", fileSchemaOf(manifestSchema)],
])("schemas/%s.json is current", async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    `../../schemas/${name}.json`,
  );
});
