import { parseReplay } from "../../../src/replay/parse.ts";
import { verifyReplay } from "../../../src/replay/verify.ts";

addEventListener("message", ({ data }: MessageEvent<Blob>) => {
  data
    .text()
    .then((text) => postMessage(verifyReplay(parseReplay(text))))
    .catch(reportError);
});
