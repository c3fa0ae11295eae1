import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { messageOf } from "../../../src/core/errors.ts";
import { firstFew } from "../../../src/core/wording.ts";
import { keepAddress } from "../address.ts";
import { abbreviated, inSentence } from "../names.ts";
import { Charts } from "../panels/charts.tsx";
import { Players } from "../panels/players.tsx";
import { Events } from "../panels/events.tsx";
import { Inspector } from "../panels/inspector.tsx";
import { Ledger } from "../panels/ledger.tsx";
import { Scores } from "../panels/scores.tsx";
import { Settings } from "../panels/settings.tsx";
import { OrderPanel } from "../play/order-panel.tsx";
import { WorldPanel } from "../play/world-panel.tsx";
import { Badge } from "../ui/badge.tsx";
import { ViewingContext } from "../ui/context.ts";
import { Help } from "../ui/help.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { Notices, Screen } from "../ui/screen.tsx";
import { listenForShortcuts } from "../ui/shortcuts.ts";
import { Transport } from "../ui/transport.tsx";
import type { Viewing } from "../viewing.ts";
import { MessagePage } from "./message.tsx";

const LONGEST_NAME = 32;
const SETTINGS_SHOWN = 2;

export function MatchPage({ viewing }: { viewing: Viewing }): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  useLayoutEffect(() => keepAddress(viewing), [viewing]);
  useLayoutEffect(() => listenForShortcuts(viewing), [viewing]);
  if (error) {
    return (
      <MessagePage title="This replay cannot be shown" isFault>
        {inSentence(viewing.name) || "It"} holds something that the viewer does not expect:{" "}
        {messageOf(error)}
      </MessagePage>
    );
  }

  return (
    <ViewingContext value={viewing}>
      <Masthead title={titleOf(viewing)} detail={detailOf(viewing)}>
        <Badge />
        <Help />
      </Masthead>
      <main class="match">
        <div class="theatre">
          <Scores />
          <Notices />
          <Screen />
          <Transport />
        </div>
        <div class="sides">
          <div class="side turn-side">
            <OrderPanel />
            <WorldPanel />
            <Players />
            <Inspector />
            <Events />
          </div>
          <div class="side match-side">
            <Charts />
            <Ledger />
            <Settings />
          </div>
        </div>
      </main>
    </ViewingContext>
  );
}

function titleOf({ recording: { header } }: Viewing): string {
  const names = header.players.map(({ name }) => name);
  const cast = abbreviated(names, LONGEST_NAME).map(inSentence).join(" vs ");
  return `${inSentence(header.game)}: ${cast || "simulation"}`;
}

function detailOf({ name, recording }: Viewing): string {
  return [name, firstFew(recording.settings, SETTINGS_SHOWN)]
    .filter(Boolean)
    .map(inSentence)
    .join(" · ");
}
