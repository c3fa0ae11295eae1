import type { Command } from "commander";
import { addTeam } from "../../contest/public.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson } from "../print.ts";

export function define(command: Command): void {
  const adding = command
    .description("add a team to a contest")
    .command("add")
    .description("add a team, and print its token and its invitation link")
    .argument("<folder>", "the contest's folder, which may be in use by ergon serve")
    .argument("<name>", "the team's name")
    .action(add);
  withJsonFlag(adding);
  for (const each of [command, adding]) withExamples(each, 'ergon team add cup "Red Rockets"');
}

async function add(folder: string, name: string, { json }: { json?: boolean }): Promise<void> {
  const team = await addTeam(folder, name);
  if (json) sayJson(team);
  else say(`Team:       ${team.name}\nInvitation: ${team.inviteUrl}\nToken:      ${team.token}`);
}
