/** The paths of a command line as a source takes them: a lone one may be a comma list. */
export function sourcePaths(paths: readonly string[]): string | readonly string[] {
  return paths.length === 1 ? paths[0] : paths;
}
