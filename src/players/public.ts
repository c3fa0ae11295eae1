export type { ModelCall, ModelTurn, ModelUsage, Spending } from "../replay/model-record.ts";
export { previewModels } from "./llm/dry-run.ts";
export type { ModelPreview } from "./llm/preview.ts";
export type { ModelOptions, ModelSettings } from "./llm/settings.ts";
export { withParams } from "./params.ts";
export { exportTranscripts, type TranscriptsExport } from "../files/transcripts.ts";
export { transcriptOf, type TranscriptRow } from "../replay/transcript.ts";
export { serveMcp, type McpOptions } from "./agent/serve.ts";
