export type { ModelCall, ModelTurn, ModelUsage, Spending } from "../replay/model-record.ts";
export { previewModels } from "./llm/dry-run.ts";
export type { ModelPreview } from "./llm/preview.ts";
export type { ModelOptions, ModelSettings } from "./llm/settings.ts";
export { withParams } from "./params.ts";
