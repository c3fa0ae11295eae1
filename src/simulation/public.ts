export { recordSimulation, type RecordingOptions, type SimulationFiles } from "./record.ts";
export { summariseSimulation, type SimulationSummary } from "./summary.ts";
