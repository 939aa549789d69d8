import { hadoop } from "./yarn.js";

export const MIB = 2 ** 20;
export const LINE = `${"x".repeat(1023)}\n`;

/** Writes a file whose first replicas are on one host. */
export async function writeOn(host: string, path: string, content: string | Uint8Array, layout = {}) {
  const excludedatanodes = hadoop.hosts.filter((each) => each !== host).join();
  const query = { op: "CREATE", blocksize: MIB, replication: 1, excludedatanodes, ...layout };
  await hadoop.hdfs.call("PUT", path, query, content);
}

/** Writes a file of lines that has a full block for each of `hosts`, with its first replica there. */
export async function writeBlocks(
  path: string,
  hosts: readonly string[],
  { blocksize = MIB, replication = 1 } = {},
) {
  const parts = hosts.map((_, i) => (i === 0 ? path : `${path}-${i}`));
  const content = LINE.repeat(blocksize / LINE.length);
  await Promise.all(parts.map((part, i) => writeOn(hosts[i], part, content, { blocksize, replication })));
  if (parts.length > 1)
    await hadoop.hdfs.call("POST", path, { op: "CONCAT", sources: parts.slice(1).join() });
}
