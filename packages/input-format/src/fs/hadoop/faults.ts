// What Hadoop's exceptions mean to a user, and what to do about them.
import { changedError, InputError } from "../../errors.js";
import { parsePath } from "../path.js";

interface Fault {
  /** Tested on the exception's class and the first line of its message. The first fault that fits is taken. */
  readonly sign: RegExp;
  readonly cause: string;
  readonly remedy: string;
  /** Whether another attempt at the task, perhaps on another worker, may do better. */
  readonly mayPass?: true;
  /** The system's code for the like, which `codeOf` gives. */
  readonly code?: string;
}

const FAULTS: readonly Fault[] = [
  {
    sign: /UnsupportedFileSystemException|ClassNotFoundException|NoClassDefFoundError/,
    cause: "its connector is missing, or a part of it is",
    remedy:
      "Check the scheme, and add its connector (hadoop-aws for s3a) with spark.jars.packages in sparkConf",
  },
  {
    sign: /Incomplete HDFS URI/,
    cause: "the path names no NameNode, and fs.defaultFS is not on HDFS",
    remedy: "Write hdfs://HOST:PORT/…, or set HADOOP_CONF_DIR to the cluster's settings",
  },
  {
    sign: /is not a valid DFS filename|InvalidPathException/,
    cause: "HDFS allows no colon in a name",
    remedy: "Use a name without one",
    code: "ENOENT",
  },
  {
    sign: /PathComponentTooLongException/,
    cause: "a name in it is too long for HDFS",
    remedy: "Use a shorter name, or shorter values for partitionBy",
  },
  {
    sign: /ParentNotDirectoryException|\(is not a directory\)|Parent path is not a directory/,
    cause: "a folder above it is a file",
    remedy: "Remove that file, or use another path",
  },
  {
    sign: /Permission denied: user=.*access=WRITE/,
    cause: "permission denied",
    remedy:
      "A save writes beside its directory too, so it needs the folder above. Have that granted (hdfs dfs -chmod or " +
      "-setfacl), or save to a directory inside one of your own",
  },
  {
    sign: /Permission denied/,
    cause: "permission denied",
    remedy: "Have it granted (hdfs dfs -chmod or -setfacl), or run as a user who has it",
  },
  {
    sign: /Quota\w*ExceededException/,
    cause: "a folder's quota is used up",
    remedy:
      "Remove files or have it raised; hdfs dfs -count -q shows it. An open file counts as a whole block for each " +
      "replica, and old output counts until the new is in place",
  },
  {
    sign: /SafeModeException/,
    cause: "the NameNode is in safe mode",
    remedy: "Run again once it has left that (hdfs dfsadmin -safemode wait)",
  },
  {
    sign: /BlockMissingException|ChecksumException/,
    cause: "one of its blocks has no sound replica within reach",
    remedy:
      "Start the DataNodes that hold it (hdfs fsck PATH -files -blocks -locations), or restore the file",
    mayPass: true,
  },
  {
    sign: /LeaseExpiredException|AlreadyBeingCreatedException|does not have any open files|is not the lease owner/,
    cause: "this task lost its lease, because the file was removed, moved or taken over as it was written",
    remedy: "Check that nothing removes hidden folders there, and save again",
    mayPass: true,
  },
  {
    sign: /could only be (written|replicated) to|All datanodes .* are bad|Failed to replace a bad datanode/,
    cause: "too few DataNodes can take its blocks",
    remedy: "Check that they run and have room (hdfs dfsadmin -report)",
    mayPass: true,
  },
  {
    sign: /NoAuthWithAWSException|nio\.file\.AccessDeniedException/,
    cause: "the store refused the connector's credentials, or it has none",
    remedy: "Check spark.hadoop.fs.s3a.* in sparkConf, and what the bucket allows them",
  },
  {
    sign: /UnknownStoreException/,
    cause: "there is no such bucket",
    remedy: "Check its name, and spark.hadoop.fs.s3a.endpoint in sparkConf",
  },
  {
    sign: /(Connect|UnknownHost|NoRouteToHost|Timeout|Standby|Rpc)Exception|End of File Exception between/,
    cause: "its NameNode or store does not answer",
    remedy:
      "Check that it runs, and the host and port: for HDFS those of fs.defaultFS, and not of the web UI. " +
      "A name service needs HADOOP_CONF_DIR",
    mayPass: true,
  },
  {
    sign: /FileNotFoundException/,
    cause: "it does not exist",
    remedy: "Check the path, and that nothing removes it while the job runs",
    code: "ENOENT",
  },
];

const UNKNOWN: Omit<Fault, "sign" | "cause"> = {
  remedy: "Check the path, and Hadoop's settings (HADOOP_CONF_DIR, or spark.hadoop.* in sparkConf)",
  mayPass: true,
};

/** `exception` is as Java prints it. That of a NameNode has the server's stack after its first line. */
export function explainFault(path: string, exception: string): Error {
  const [said] = exception.split(/\.?\s*(?:\n|$)/, 1);
  // A folder of logs may be named for an exception.
  const ownWords = said.replaceAll(parsePath(path).name, "");
  if (ownWords.includes("RemoteFileChangedException")) return changedError(path, "it was written again");
  const fault = FAULTS.find(({ sign }) => sign.test(ownWords));
  const { remedy, mayPass, code } = fault ?? UNKNOWN;
  const message = fault
    ? `Hadoop failed on ${path}: ${fault.cause}. ${remedy}. It said: ${said}`
    : `Hadoop failed on ${path}: ${said}. ${remedy}.`;
  return new (mayPass ? Error : InputError)(message, {
    cause: Object.assign(new Error(exception), { code }),
  });
}
