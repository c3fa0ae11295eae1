import { McpServer, type CallToolResult } from "@modelcontextprotocol/server";
import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { ERGON_VERSION } from "../../core/version.ts";
import { describeMoment, describeSimulated } from "./reports.ts";
import type { AgentSeat } from "./seat.ts";

const INSTRUCTIONS =
  "You play one match of a turn-based game, and you play to win. Read the rules first. Then " +
  "observe, and act once for each turn until the match is finished. You have no clock.";

// Any object is taken, so that an illegal order is rejected by the rules and counted, as a bot's is.
const orders = z.looseObject({}).describe("Orders for one turn, as the rules list them.");
const raw = z
  .boolean()
  .optional()
  .describe("Gives the exact state, which simulate takes, in place of the view from your side.");
const annotations = { readOnlyHint: true };

export function serverFor(seat: AgentSeat, rules: string): McpServer {
  const server = new McpServer(
    { name: "ergon", version: ERGON_VERSION },
    { instructions: INSTRUCTIONS },
  );
  server.registerTool(
    "rules",
    { description: "The game's rules, its orders and worked examples.", annotations },
    () => ({ content: [{ type: "text", text: rules }] }),
  );
  server.registerTool(
    "observe",
    {
      description:
        "The state now, what happened last turn, and which of your orders were rejected.",
      inputSchema: z.strictObject({ raw }),
      annotations,
    },
    async (input) => answer(describeMoment(await seat.now(), input.raw)),
  );
  addSimulate(server, seat);
  addAct(server, seat);
  server.registerTool(
    "result",
    { description: "Who won and the scores, once the match is finished.", annotations },
    async () => {
      const moment = await seat.now();
      if ("result" in moment) return answer(describeMoment(moment));
      return answer({ finished: false, turn: moment.view.turn });
    },
  );
  return server;
}

function addSimulate(server: McpServer, seat: AgentSeat): void {
  const inputSchema = z.strictObject({
    orders,
    rivalOrders: z.array(orders).optional().describe("For each rival, by seat. None if left out."),
    state: z.looseObject({}).optional().describe("A raw state to start from; now if left out."),
    raw,
  });
  const description = "Tries orders for one turn under the real rules. The match does not change.";
  server.registerTool("simulate", { description, inputSchema, annotations }, async (request) => {
    const moment = await seat.now();
    if ("result" in moment) throw new InputError("The match is over. Call result.");
    return answer(describeSimulated(moment.seat, moment.view, request));
  });
}

function addAct(server: McpServer, seat: AgentSeat): void {
  const inputSchema = z.strictObject({
    orders,
    turn: z.number().int().optional().describe("If given, the orders count only in this turn."),
    explanation: z.string().optional().describe("A sentence or two, which the replay keeps."),
  });
  const description = "Plays your orders for this turn, and gives the next turn or the result.";
  server.registerTool("act", { description, inputSchema }, async (input) =>
    answer(describeMoment(await seat.act(input.orders, input.turn, input.explanation))),
  );
}

function answer(report: Record<string, unknown>): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(report) }], structuredContent: report };
}
