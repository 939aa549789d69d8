/** Which of our packages each package may import. */
const layers = {
  partitioners: [],
  "input-format": [],
  scheduler: [],
  core: ["partitioners", "input-format", "scheduler"],
  cli: ["partitioners", "input-format", "scheduler", "core"],
};

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([name, allowed]) => ({
      name: `layer-${name}`,
      severity: "error",
      from: { path: `^packages/${name}/` },
      to: {
        path: "^packages/",
        pathNot: [`^packages/${name}/`, ...allowed.map((to) => `^packages/${to}/dist/`)],
      },
    })),
    {
      name: "partitioners-is-pure",
      severity: "error",
      from: { path: "^packages/partitioners/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-undeclared-imports", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|/dist/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
