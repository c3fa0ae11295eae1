import type { Verdict } from "../../../src/replay/verify.ts";
import Verifier from "./verification.worker.ts?worker&inline";

/** Plays the whole replay again in another thread. Gives null if that thread cannot run. */
export function verifyInWorker(text: string[], signal: AbortSignal): Promise<Verdict | null> {
  const worker = new Verifier();
  signal.addEventListener("abort", () => worker.terminate());
  return new Promise<Verdict | null>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Verdict>) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage(new Blob(text));
  }).finally(() => worker.terminate());
}
