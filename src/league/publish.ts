// Writes a league's reports, and seals them with its results.
import { REPORT_FILE, SUMMARY_FILE, TABLE_FILE } from "../files/league-folder.ts";
import type { Plan } from "./plan.ts";
import { hashOfReport, type Reporter, type Tables } from "./reporter.ts";
import type { Folder } from "./store/folder.ts";
import type { Summary } from "./summary.ts";

export async function publish<OwnPlan extends Plan, OwnSummary extends Summary>(
  folder: Folder,
  summary: OwnSummary,
  reporter: Reporter<OwnPlan, OwnSummary>,
  tables: Tables,
): Promise<void> {
  const texts = {
    [SUMMARY_FILE]: `${JSON.stringify(summary, null, 2)}\n`,
    [TABLE_FILE]: reporter.csv(summary),
    [REPORT_FILE]: reporter.html(summary),
  };
  const reports: Record<string, string> = {};
  for (const [name, text] of Object.entries(texts)) {
    folder.writeReport(name, text);
    reports[name] = await hashOfReport([text]);
  }
  for (const [name, pieces] of Object.entries(tables))
    reports[name] = await hashOfReport(folder.writeTable(name, pieces()));
  folder.store.setNote("seal", { summary, digest: folder.store.digest(), reports });
}
