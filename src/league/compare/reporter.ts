import { csvOf } from "../../files/csv.ts";
import { headline } from "../../replay/headline.ts";
import type { PlanOf } from "../plan.ts";
import type { Reporter } from "../reporter.ts";
import { percent } from "../reports/figures.ts";
import { section } from "../reports/frame.ts";
import { html, type Markup } from "../reports/markup.ts";
import { withNamesIsolated } from "../reports/names.ts";
import { page, replayLink } from "../reports/page.ts";
import { table } from "../reports/table.ts";
import { clamp } from "../statistics/pairs.ts";
import { Tally, type CompareSummary } from "./tally.ts";
import { PAIR_OUTCOMES, testText, verdictText } from "./verdict.ts";

export const compareReporter: Reporter<PlanOf<"compare">, CompareSummary> = {
  summarise: ({ game, plan, store }) => new Tally(plan, store).catchUp().summary(game),

  csv({ entrants, verdict, pairs, elo, error, llr, wins, draws, losses, firstForfeits }) {
    const [fresh, old] = entrants.map(({ name }) => name);
    const [newForfeits, oldForfeits] = entrants.map(
      ({ name }) => firstForfeits.find((each) => each.name === name)?.count ?? 0,
    );
    return csvOf([
      {
        new: fresh,
        old,
        verdict,
        pairs,
        elo,
        error,
        llr,
        wins,
        draws,
        losses,
        newForfeits,
        oldForfeits,
      },
    ]);
  },

  html(summary) {
    const [title, lead] = verdictText(summary);
    const [{ name }] = summary.entrants;
    const { wins, draws, losses } = summary;
    return page({ kind: "Comparison", title, lead, summary }, [
      section("The test", `Log-likelihood ratio ${testText(summary)}.`, gauge(summary)),
      section(
        "Pairs",
        withNamesIsolated(
          `Each seed was played twice, with seats swapped. ${name} won ${wins}, drew ${draws} and lost ${losses}.`,
          summary.entrants,
        ),
        pairBars(summary),
      ),
      worstLossSection(summary),
    ]);
  },
};

function gauge({ llr, bounds: { lower, upper } }: CompareSummary): Markup {
  const at = (value: number): string => percent(clamp((value - lower) / (upper - lower), 0, 1), 1);
  return html`<div class="card gauge">
    <span>not better</span>
    <div class="track">
      <i class="zero" style="left:${at(0)}"></i><i class="dot" style="left:${at(llr)}"></i>
    </div>
    <span>better</span>
  </div>`;
}

function pairBars({ counts }: CompareSummary): Markup {
  const most = Math.max(1, ...counts);
  const rows = counts.map(
    (count, i) =>
      html`<tr>
        <th>${PAIR_OUTCOMES[i]}</th>
        <td>${count}</td>
        <td class="wide"><div class="bar" style="width:${percent(count / most, 1)}"></div></td>
      </tr>`,
  );
  return table({ rows });
}

function worstLossSection({ worstLoss: loss }: CompareSummary): Markup {
  if (!loss) return html``;
  const story = `${headline(loss.result)} Its seed is ${loss.result.seed}.`;
  return section(
    "Worst loss",
    withNamesIsolated(story, loss.result.players),
    html`<p>${loss.replay ? replayLink(loss.replay, "Watch it") : ""}</p>`,
  );
}
