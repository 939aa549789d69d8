/** Where one block of a file is stored, as in Hadoop's `BlockLocation`. */
export interface BlockLocation {
  offset: number;
  length: number;
  /** The host of each replica. */
  hosts: readonly string[];
  /** The `/rack/address:port` of each replica. @defaultValue the hosts, all on one rack */
  topologyPaths?: readonly string[];
  /** The hosts that hold the block in memory. @defaultValue none */
  cachedHosts?: readonly string[];
}

export interface LocatedFile {
  readonly path: string;
  readonly length: number;
  blockLocations?: readonly BlockLocation[];
}

/** A file system whose files are on the machines of a cluster. */
export interface BlockLocator {
  /** The blocks of each file, or `null` where they are not known. */
  locate?(files: readonly LocatedFile[]): Promise<(BlockLocation[] | null)[]>;
}

/** Gives `blockLocations` to the files that their listing left without, if the file system knows of any. */
export async function locateBlocks(fs: BlockLocator, files: readonly LocatedFile[]): Promise<void> {
  if (!fs.locate) return;
  const lacking = files.filter(({ length, blockLocations }) => length > 0 && !blockLocations);
  if (lacking.length === 0) return;
  const found = await fs.locate(lacking.map(({ path, length }) => ({ path, length })));
  for (const [i, blocks] of found.entries()) if (blocks) lacking[i].blockLocations = blocks;
}
