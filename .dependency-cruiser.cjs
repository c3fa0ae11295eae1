// A layer may import only the layers before it.
const PORTABLE = ["core", "games", "replay", "match", "policy", "testing"];
const LAYERS = [
  ...PORTABLE,
  "files",
  "players",
  "training",
  "league",
  "simulation",
  "server",
  "contest",
  "cli",
];
const anyOf = (layers) => `^src/(${layers.join("|")})/`;

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: "error",
      from: { path: anyOf([layer]) },
      to: { path: "^(src|viewer)/", pathNot: anyOf(LAYERS.slice(0, index + 1)) },
    })),
    {
      name: "portable-layers-use-no-node-api",
      severity: "error",
      from: { path: [anyOf(PORTABLE), "^src/portable\\.ts$", "^viewer/src/"] },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "browser-code-imports-only-portable-layers",
      severity: "error",
      from: { path: ["^src/portable\\.ts$", "^viewer/src/"] },
      to: { path: "^src/.+/", pathNot: anyOf(PORTABLE), dependencyTypesNot: ["type-only"] },
    },
    {
      name: "games-do-not-know-each-other",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test(-kit)?\\.tsx?$|/fixtures/" },
    tsPreCompilationDeps: true,
  },
};
