import { REPLAY, requireHarmless } from "../files/outputs.ts";
import { ReplayFile } from "../files/replay-writer.ts";
import { Interrupted } from "../match/deadline.ts";
import { Match } from "../match/match.ts";
import { Forfeit, type Session } from "../match/player.ts";
import type { MatchResult } from "../replay/format.ts";
import type { Episode, PlayedTurn } from "./episode.ts";
import type { TrainingSetup } from "./setup.ts";

/** The match loop plays the episode's orders again, so training itself works out no frames. */
export async function saveEpisode(
  { game, config, preset, limits }: TrainingSetup,
  { seed, lineUp, history }: Episode,
  path: string,
): Promise<MatchResult> {
  requireHarmless([[path, REPLAY]]);
  const players = lineUp.identities.map((identity, player) => {
    return { ...identity, join: () => sessionFrom(history, player) };
  });
  const file = new ReplayFile(path);
  try {
    return await new Match(game, players, {
      seed,
      config,
      preset,
      limits,
      record: file.record,
    }).play();
  } finally {
    file.close();
  }
}

function sessionFrom(history: readonly PlayedTurn[], player: number): Session {
  let played: PlayedTurn | undefined;
  return {
    timed: false,
    act({ turn }) {
      played = history.at(turn);
      if (!played) throw new Interrupted();
      const forfeit = played.conduct.forfeits?.find((each) => each.player === player);
      if (forfeit) throw new Forfeit(forfeit.cause as Forfeit["cause"], forfeit.detail);
      return played.orders[player];
    },
    report() {
      const report = played?.conduct.reports?.[player];
      played = undefined;
      return { ...report };
    },
  };
}
