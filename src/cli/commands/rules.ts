import { Option, type Command } from "commander";
import { jsonSchemaOf } from "../../core/schema/json-schema.ts";
import {
  GAME_HELP,
  scenarioFrom,
  withConfigFlags,
  withExamples,
  withJsonFlag,
  type CommonFlags,
} from "../options.ts";
import { say, sayJson } from "../print.ts";

interface RulesFlags extends CommonFlags {
  schema?: "config" | "orders";
}

export function define(command: Command): void {
  command
    .description("print a game's rules, with the numbers of the chosen config")
    .argument("<game>", GAME_HELP)
    .addOption(
      new Option("--schema <which>", "print a JSON Schema instead").choices(["config", "orders"]),
    )
    .action(rules);
  withJsonFlag(withConfigFlags(command));
  withExamples(
    command,
    "ergon rules duel --set ship.speed=4",
    "ergon rules salvage --schema orders",
  );
}

async function rules(gameName: string, flags: RulesFlags): Promise<void> {
  const { game, config } = await scenarioFrom(gameName, flags);
  const { name, rulesVersion, rulesVersions, botNames } = game;
  if (flags.schema) sayJson(jsonSchemaOf(game.schemas[flags.schema]));
  else if (flags.json)
    sayJson({
      game: name,
      rulesVersion,
      rulesVersions,
      presets: Object.keys(game.presets),
      bots: botNames,
      config,
      briefing: game.briefing(config),
    });
  else say(game.briefing(config).trimEnd());
}
