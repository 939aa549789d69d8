package org.apache.spark.rddts

import java.io.{Closeable, FileNotFoundException, IOException}
import java.util.Arrays
import java.util.concurrent.locks.ReentrantReadWriteLock

import scala.collection.concurrent.TrieMap
import scala.collection.mutable
import scala.util.Try

import com.fasterxml.jackson.databind.JsonNode
import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs._

object Connectors {
  def has(scheme: String, conf: Configuration): Boolean = Try(FileSystem.getFileSystemClass(scheme, conf)).isSuccess
}

/** The driver's calls on Hadoop's file systems. */
final class HadoopFolders(conf: Configuration) {
  def call(method: String, args: Seq[JsonNode]): Any =
    if (method == "hasConnector") Connectors.has(args.head.asText, conf) else callOnPath(method, args)

  private def callOnPath(method: String, args: Seq[JsonNode]): Any = {
    val path = new Path(args.head.asText)
    val fs = path.getFileSystem(conf)
    def check(succeeded: Boolean): Option[Nothing] =
      if (succeeded) None else throw new IOException(s"The file system refused to $method ${args.mkString(" to ")}")
    method match {
      case "qualify" => fs.makeQualified(path).toString
      case "stat" =>
        try describe(fs.getFileStatus(path))
        catch { case _: FileNotFoundException => None }
      case "list" => BlockLocations.list(fs, path).map(describe)
      case "locate" => BlockLocations.locate(conf, Json.items(Json.mapper.readTree(args(1).asText)))
      case "readRange" =>
        val bytes = new Array[Byte](args(2).asInt)
        val in = fs.open(path)
        try in.readFully(args(1).asLong, bytes)
        finally in.close()
        java.util.Base64.getEncoder.encodeToString(bytes)
      case "glob" => Option(fs.globStatus(path)).toSeq.flatMap(_.toSeq).map(describe)
      case "mkdirs" => check(fs.mkdirs(path))
      case "rename" | "renameAside" => Renames.run(fs, path, new Path(args(1).asText), method == "renameAside")
      case "touch" => check(fs.createNewFile(path))
      case "delete" => fs.delete(path, true)
    }
  }

  private def describe(file: FileStatus): JsonNode = Json.obj(
    "path" -> file.getPath.toString,
    "length" -> file.getLen,
    "blockSize" -> file.getBlockSize,
    "isDirectory" -> file.isDirectory,
    "modificationTime" -> file.getModificationTime,
    "blockLocations" -> BlockLocations.of(file)
  )
}

/** A save replaces a folder in two renames. If the driver dies between them, this JVM puts the old one back. */
object Renames {
  /** By the place that nothing has taken yet. */
  private val asides = TrieMap[Path, (FileSystem, Path)]()
  private val lock = new ReentrantReadWriteLock

  def run(fs: FileSystem, from: Path, to: Path, isAside: Boolean): Boolean = {
    lock.readLock.lock()
    try {
      if (isAside) asides(from) = (fs, to)
      val isMoved = rename(fs, from, to)
      if (isMoved) asides.remove(to)
      isMoved
    } finally lock.readLock.unlock()
  }

  /** Waits for the renames under way, and allows no more. */
  def putBack(): Unit = {
    lock.writeLock.lock()
    for ((place, (fs, aside)) <- asides) Try(rename(fs, aside, place))
  }

  /** Hadoop would move it into a directory that exists. */
  private def rename(fs: FileSystem, from: Path, to: Path): Boolean =
    try !fs.exists(to) && fs.rename(from, to)
    catch { case _: FileNotFoundException | _: FileAlreadyExistsException => false }
}

/** The Hadoop files that one computation has open, each known to Node by a number. */
final class HadoopStreams(settings: NodeSettings) {
  private val streams = mutable.Map[Int, Closeable]()
  private var lastHandle = 0

  def call(method: String, args: Seq[JsonNode], body: Array[Byte]): Frame = method match {
    case "open" | "create" =>
      val path = new Path(args.head.asText)
      val fs = path.getFileSystem(settings.hadoop.value.value)
      lastHandle += 1
      streams(lastHandle) = if (method == "open") fs.open(path) else fs.create(path, false)
      Frame.of("reply", "value" -> lastHandle)
    case "hasConnector" => Frame.of("reply", "value" -> Connectors.has(args.head.asText, settings.hadoop.value.value))
    case "status" =>
      val path = new Path(args.head.asText)
      val file = path.getFileSystem(settings.hadoop.value.value).getFileStatus(path)
      Frame.of("reply", "value" -> Json.obj("length" -> file.getLen, "modificationTime" -> file.getModificationTime))
    case "read" =>
      val in = streams(args.head.asInt).asInstanceOf[FSDataInputStream]
      Frame.of("reply").copy(body = read(in, args(1).asLong, args(2).asInt))
    case "write" =>
      streams(args.head.asInt).asInstanceOf[FSDataOutputStream].write(body)
      Frame.of("reply")
    case "close" =>
      streams.remove(args.head.asInt).foreach(_.close())
      Frame.of("reply")
  }

  def close(): Unit = {
    for (stream <- streams.values) Try(stream.close())
    streams.clear()
  }

  /** Seeks only when it must: on an object store, each seek is a new request. */
  private def read(in: FSDataInputStream, position: Long, length: Int): Array[Byte] = {
    try if (in.getPos != position) in.seek(position)
    catch { case _: java.io.EOFException => return Array.emptyByteArray }
    val buffer = new Array[Byte](length)
    Arrays.copyOf(buffer, math.max(0, in.read(buffer, 0, length)))
  }
}
