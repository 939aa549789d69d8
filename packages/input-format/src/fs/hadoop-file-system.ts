import { InputError } from "../errors.js";
import type { ByteSink, FileStatus, FolderFileSystem, OpenFile } from "./file-system.js";
import { parsePath } from "./path.js";

/** A line to Hadoop.scala in the Spark bridge. The driver has the first kind of call, and a task the second. */
export interface HadoopLink {
  folders?(method: string, paths: readonly string[]): Promise<unknown>;
  streams?(method: string, args: readonly unknown[], body?: Uint8Array): { value: unknown; body: Uint8Array };
}

type StreamCall = NonNullable<HadoopLink["streams"]>;

/** The most that one call moves through the JVM's heap. */
const MAX_CALL_BYTES = 2 ** 20;
const MISSING_CONNECTOR = /UnsupportedFileSystemException|ClassNotFoundException|NoClassDefFoundError/;

/** Any file system that the cluster's Hadoop knows, such as HDFS or S3A. */
export function hadoopFileSystem(link: HadoopLink): FolderFileSystem {
  const call = <T>(method: string, ...paths: string[]): Promise<T> =>
    callFolders(link, method, paths) as Promise<T>;
  return {
    kind: "folders",
    isLocal: false,
    stat: async (path) => (await call<FileStatus | null>("stat", path)) ?? undefined,
    list: (directory) => call("list", directory),
    glob: (pattern) => call("glob", pattern),
    locate: (files) => call("locate", files[0].path, JSON.stringify(files)),
    open: (path) => open(streamsOf(link, path), path),
    create: (path) => create(streamsOf(link, path), path),
    qualify: (path) => call("qualify", path),
    findInside: async (directory, paths) => paths.find((path) => isInside(directory, path)),
    mkdirs: (path) => call("mkdirs", path),
    touch: (path) => call("touch", path),
    rename: (from, to) => call("rename", from, to),
    renameAside: (from, to) => call("renameAside", from, to),
    delete: (path) => call("delete", path),
  };
}

/** A host has many spellings: with and without a port, or none for the default. In doubt, they are the same. */
function isInside(directory: string, path: string): boolean {
  const [outer, inner] = [directory, path].map(parsePath);
  const hosts = [outer, inner].map(({ authority }) => authority.split(":")[0].toLowerCase());
  const isSameHost = hosts.includes("") || hosts[0] === hosts[1];
  return outer.scheme === inner.scheme && isSameHost && `${inner.name}/`.startsWith(`${outer.name}/`);
}

async function callFolders(link: HadoopLink, method: string, paths: readonly string[]): Promise<unknown> {
  if (!link.folders) throw new Error(`Only the driver can ${method} ${paths[0]}`);
  return link.folders(method, paths).catch((error: Error) => {
    // Hadoop's errors are named for their Java class. The others are about Spark itself.
    if (!/^[\w.$]+(Exception|Error)\b/.test(error.message)) throw error;
    const advice = MISSING_CONNECTOR.test(error.message)
      ? "Check the scheme, and add its connector (hadoop-aws for s3a) with spark.jars.packages in sparkConf."
      : "Check the path, and Hadoop's settings (HADOOP_CONF_DIR, or spark.hadoop.* in sparkConf).";
    throw new InputError(`Hadoop failed on ${paths[0]}: ${error.message}. ${advice}`);
  });
}

function streamsOf(link: HadoopLink, path: string): StreamCall {
  return (method, args, body) => {
    if (!link.streams) throw new Error(`Only a task can ${method} ${path}`);
    try {
      return link.streams(method, args, body);
    } catch (error) {
      throw new Error(`cannot ${method} ${path}: ${(error as Error).message}`);
    }
  };
}

function open(call: StreamCall, path: string): OpenFile {
  const handle = call("open", [path]).value;
  return {
    read(into: Uint8Array, position: number): number {
      const { body } = call("read", [handle, position, Math.min(into.length, MAX_CALL_BYTES)]);
      into.set(body);
      return body.length;
    },
    status: (): FileStatus => call("status", [path]).value as FileStatus,
    close: (): void => void call("close", [handle]),
  };
}

function create(call: StreamCall, path: string): ByteSink {
  const handle = call("create", [path]).value;
  return {
    write(bytes: Uint8Array): void {
      for (let i = 0; i < bytes.length; i += MAX_CALL_BYTES)
        call("write", [handle], bytes.subarray(i, i + MAX_CALL_BYTES));
    },
    finish: (): void => void call("close", [handle]),
    // The executor closes what a task leaves open.
    abort: (): void => {},
  };
}
