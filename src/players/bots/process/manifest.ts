import * as z from "zod";

const command = z
  .string()
  .trim()
  .min(1)
  .refine(
    (line) => !line.includes("\u00a0"),
    "has a no-break space, as web pages do. Type a plain space.",
  );

/** A bot.yaml. */
export const manifestSchema = z.strictObject({
  run: command.describe("The shell command that starts the bot, in its folder."),
  build: command.optional().describe("A shell command to run once, before the first match."),
});
