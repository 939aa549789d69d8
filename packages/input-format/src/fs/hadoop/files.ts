import type { AnyFileSystem, ByteSink, TaggedStatus } from "../file-system.js";
import { parsePath } from "../path.js";
import type { HadoopLink } from "./link.js";
import { HadoopReader, MAX_CALL_BYTES } from "./reader.js";

/** What is the same for folders and for objects. It has no `glob`, because Hadoop's differs from that of a disk. */
export function hadoopFiles(link: HadoopLink): AnyFileSystem {
  return {
    isLocal: false,
    isSlowToList: true,
    stat: (path) => link.ask<TaggedStatus | undefined>("stat", path),
    list: (directory) => link.ask("list", directory),
    open: (path, listed) => new HadoopReader(link, path, listed),
    create: (path) => create(link, path),
    qualify: (path) => link.ask("qualify", path),
    findInside: async (directory, paths) => paths.find((path) => isInside(directory, path)),
    touch: (path) => link.ask("touch", path),
    delete: (path) => link.ask("delete", path),
  };
}

/** A host has many spellings: with and without a port, or none for the default. In doubt, they are the same. */
function isInside(directory: string, path: string): boolean {
  const [outer, inner] = [directory, path].map(parsePath);
  const hosts = [outer, inner].map(({ authority }) => authority.split(":")[0].toLowerCase());
  const isSameHost = hosts.includes("") || hosts[0] === hosts[1];
  // `s3://` and `s3a://` name the same objects.
  const schemes = [outer, inner].map(({ scheme }) => scheme.replace(/^s3[an]$/, "s3"));
  return schemes[0] === schemes[1] && isSameHost && `${inner.name}/`.startsWith(`${outer.name}/`);
}

function create(link: HadoopLink, path: string): ByteSink {
  const handle = link.call<number>("create", path).value;
  return {
    write(bytes: Uint8Array): void {
      for (let i = 0; i < bytes.length; i += MAX_CALL_BYTES)
        link.call("write", path, [handle], bytes.subarray(i, i + MAX_CALL_BYTES));
    },
    finish: (): void => void link.call("close", path, [handle]),
    // The executor closes what a task leaves open.
    abort: (): void => {},
  };
}
