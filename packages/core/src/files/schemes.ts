/** Whether a path belongs to a Hadoop file system, such as `hdfs://host/data`. */
export function hasHadoopScheme(path: string): boolean {
  return /^(?!file:)[a-z][a-z0-9+.-]+:\//i.test(path);
}
