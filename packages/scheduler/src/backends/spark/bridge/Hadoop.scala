package org.apache.spark.rddts

import java.io.{FileNotFoundException, IOException}
import java.util.Base64

import com.fasterxml.jackson.databind.JsonNode
import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs._
import org.apache.hadoop.hdfs.DistributedFileSystem
import org.apache.hadoop.hdfs.protocol.HdfsLocatedFileStatus
import org.apache.hadoop.mapred.JobConf
import org.apache.hadoop.security.AccessControlException

/** The driver's calls on Hadoop's file systems, which fs/hadoop makes. But for `settings`, each takes a path first. */
final class HadoopFolders(conf: Configuration) {
  def call(method: String, args: Seq[JsonNode]): Any =
    if (method == "settings") settings(args.map(_.asText)) else callOnPath(method, args)

  /** The values of those that are set. Only a job's configuration reads mapred-site.xml. */
  private def settings(names: Seq[String]): JsonNode = {
    val job = new JobConf(conf)
    Json.obj(names.map(name => name -> Option(job.get(name))): _*)
  }

  private def callOnPath(method: String, args: Seq[JsonNode]): Any = {
    val path = Connectors.pathOf(args.head.asText)
    lazy val fs = path.getFileSystem(conf)
    def check(succeeded: Boolean): Option[Nothing] =
      if (succeeded) None else throw new IOException(s"The file system refused to $method $path")
    method match {
      case "kindOf" => Connectors.kindOf(path, conf)
      case "qualify" => fs.makeQualified(path).toString
      case "stat" => stat(fs, path).map(describe(fs, _))
      case "list" => BlockLocations.list(fs, path).map(describe(fs, _))
      case "locate" => BlockLocations.locate(conf, Json.items(args(1)))
      case "readRange" =>
        val bytes = new Array[Byte](args(2).asInt)
        val in = fs.open(path)
        try in.readFully(args(1).asLong, bytes)
        finally in.close()
        Base64.getEncoder.encodeToString(bytes)
      case "mkdirs" => check(fs.mkdirs(path))
      case "rename" | "renameAside" => Renames.run(fs, path, new Path(args(1).asText), method == "renameAside")
      case "touch" => check(fs.createNewFile(path))
      case "delete" =>
        val wasThere = fs.delete(path, true)
        Staging.forget(path)
        wasThere
      case "deleteOnExit" =>
        Staging.deleteOnExit(fs, path)
        None

      case "listObjects" => Objects.below(fs, path).map(describe(fs, _))
      case "put" => Objects.put(fs, path, args(1).binaryValue, args(2).asBoolean)
      case "deleteObject" => Objects.deleteAlone(fs, path)
      case "deleteIfEmpty" => Objects.deleteIfEmpty(fs, path)
      case "pendingUploads" => Uploads.pending(fs, path)
      case "watchUpload" => Uploads.watch(Upload(fs, path, args(1).asText))
      case "completeUpload" => Uploads.complete(Upload(fs, path, args(1).asText), Json.items(args(2)).map(_.asText))
      case "abortUpload" => Uploads.abort(Upload(fs, path, args(1).asText))
    }
  }

  private def stat(fs: FileSystem, path: Path): Option[FileStatus] =
    try Some(fs.getFileStatus(path))
    catch {
      case _: FileNotFoundException => None
      // What HDFS says of a path that leads through a file.
      case error: AccessControlException if String.valueOf(error.getMessage).contains("is not a directory") => None
    }

  /** HDFS does not count the block that is being written in a file's length. */
  private def isBeingWritten(fs: FileSystem, file: FileStatus): Boolean = (fs, file) match {
    case _ if !file.isFile => false
    case (_, listed: HdfsLocatedFileStatus) if listed.getLocatedBlocks != null =>
      listed.getLocatedBlocks.isUnderConstruction
    case (hdfs: DistributedFileSystem, _) =>
      // It asks for the right to read the file, and the task that lacks that says so.
      try !hdfs.isFileClosed(file.getPath)
      catch { case _: FileNotFoundException | _: AccessControlException => false }
    case _ => false
  }

  private def describe(fs: FileSystem, file: FileStatus): JsonNode = Json.obj(
    "path" -> file.getPath.toString,
    "length" -> file.getLen,
    "blockSize" -> file.getBlockSize,
    "isDirectory" -> file.isDirectory,
    "modificationTime" -> file.getModificationTime,
    "tag" -> Connectors.tagOf(fs, file),
    "isBeingWritten" -> Some(true).filter(_ => isBeingWritten(fs, file)),
    "blockLocations" -> BlockLocations.of(file)
  )
}
