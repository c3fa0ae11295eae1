const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

const distances = new Intl.RelativeTimeFormat("en");
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeStyle: "short" });

export function showTimes(): void {
  for (const element of document.querySelectorAll("time")) {
    const time = new Date(element.dateTime);
    element.title = dates.format(time);
    element.textContent = element.dataset.form === "date" ? element.title : distanceTo(time);
  }
}

/** Never more than is left: 47 hours are not two days to a deadline. */
function distanceTo(time: Date): string {
  const seconds = (time.getTime() - Date.now()) / 1000;
  const fitting = UNITS.find(([, length]) => Math.abs(seconds) >= 2 * length);
  if (!fitting) return "now";
  return distances.format(Math.trunc(seconds / fitting[1]), fitting[0]);
}
