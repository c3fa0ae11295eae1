// The files that make a folder a bot.
export const MANIFESTS = ["bot.yaml", "bot.yml"];
export const MAIN_FILES = ["bot.ts", "bot.js", "bot.py", "bot.wasm"];
