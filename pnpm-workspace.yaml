packages:
  - packages/*
  - examples
  - bench
  - packaging

# esbuild's binary comes as an optional dependency; its install script is not needed.
ignoredBuiltDependencies:
  - esbuild
