// The script of a contest's pages, which the server writes. It keeps them live and sends their forms.
import { sendForm } from "./forms.ts";
import { refresh } from "./live.ts";
import { showTimes } from "./times.ts";

const REFRESH_MS = 1500;

async function keepFresh(): Promise<void> {
  if (!document.hidden) await refresh();
  setTimeout(() => void keepFresh(), REFRESH_MS);
}

addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (form.dataset.api === undefined) return;
  event.preventDefault();
  void sendForm(form).then(refresh);
});
showTimes();
setTimeout(() => void keepFresh(), REFRESH_MS);
