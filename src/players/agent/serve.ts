import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { InputError } from "../../core/errors.ts";
import { requireSeats } from "../../core/game.ts";
import { playMatch, type MatchOptions } from "../../match/play-match.ts";
import type { MatchResult } from "../../replay/format.ts";
import { AgentSeat } from "./seat.ts";

/** The streams are Node's. They are named by their shape, so that these types need none of Node's. */
export interface McpOptions extends Omit<MatchOptions, "players"> {
  opponents: MatchOptions["players"];
  /** The agent's, from 0, which is the default. */
  seat?: number;
  /** The agent's name in the replay. */
  name?: string;
  /** The client's messages; stdin if left out. */
  input?: AsyncIterable<unknown>;
  /** For the server's messages; stdout if left out. */
  output?: { write(text: string): boolean };
}

/**
 * Serves one match to an MCP client, until the client leaves. A match that is still going on is
 * then stopped. Gives undefined if the agent never began it.
 */
export async function serveMcp(options: McpOptions): Promise<MatchResult | undefined> {
  const { opponents, seat = 0, name = "agent", input: given, output, ...match } = options;
  const input = (given ?? process.stdin) as Readable;
  const { game } = match;
  requireSeats(game, opponents.length + 1);
  if (!Number.isInteger(seat) || seat < 0 || seat > opponents.length)
    throw new InputError(
      `The seats are numbered from 0 to ${opponents.length}, so ${seat} is none.`,
    );
  const rules = game.briefing(game.resolveConfig(match.config, match.preset));
  const leaving = new AbortController();
  const agent = new AgentSeat(name, (player) =>
    playMatch({ ...match, players: opponents.toSpliced(seat, 0, player), signal: leaving.signal }),
  );
  const { serverFor } = await import("./tools.ts");
  const { serveStdio, StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  const transport = new StdioServerTransport(input, output as Writable | undefined);
  const connection = serveStdio(() => serverFor(agent, rules), { transport });
  await finished(input, { signal: match.signal, writable: false }).catch(() => undefined);
  leaving.abort();
  await connection.close();
  return agent.result();
}
