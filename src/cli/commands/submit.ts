import { Option, type Command } from "commander";
import { submitBot, type Submission } from "../../contest/public.ts";
import { EXIT } from "../exit.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { indent, say, sayJson, warn } from "../print.ts";

interface SubmitFlags {
  token: string;
  json?: boolean;
}

export function define(command: Command): void {
  const token = new Option("--token <token>", "your team's token, from its page");
  command
    .description("upload a bot to a contest, and wait for its verdict")
    .argument("<url>", "the contest's address")
    .argument("<bot>", "a file, a folder or a zip")
    .addOption(token.env("ERGON_TOKEN").makeOptionMandatory())
    .action(submit);
  withExamples(withJsonFlag(command), "ergon submit http://127.0.0.1:3747/ ./my-bot --token TOKEN");
}

async function submit(url: string, bot: string, { token, json }: SubmitFlags): Promise<void> {
  const onStored = (version: number): void =>
    warn(`Version ${version} is stored, and is playing its validation matches.`);
  const submission = await submitBot(url, bot, { token, onStored });
  if (json) sayJson(submission);
  else say(describe(submission));
  if (submission.status === "refused") process.exitCode = EXIT.checkFailed;
}

function describe({ version, status, problems, warnings }: Submission): string {
  const subject = version === null ? "The upload" : `Version ${version}`;
  const headline =
    status === "accepted"
      ? `${subject} is accepted, and now plays for your team.`
      : `${subject} is refused. Any bot that your team had goes on playing.`;
  return [headline, ...[...problems, ...warnings].map(({ message }) => indent(message))].join("\n");
}
