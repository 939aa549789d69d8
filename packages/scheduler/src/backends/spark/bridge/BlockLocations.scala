package org.apache.spark.rddts

import java.io.FileNotFoundException

import scala.collection.mutable

import com.fasterxml.jackson.databind.JsonNode
import com.fasterxml.jackson.databind.node.NullNode
import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs._
import org.apache.hadoop.security.AccessControlException

/** Finds the hosts that hold the blocks of files, in few calls. */
object BlockLocations {
  /** Up to this many files of a folder are asked for one by one, which is cheaper than a listing of the rest. */
  private val FewFiles = 4
  /** A listing is given up after this many entries for each file wanted: by then, single calls are cheaper. */
  private val EntriesPerFile = 100

  /** A folder's entries. HDFS sends their blocks along; other file systems would ask again for each. */
  def list(fs: FileSystem, folder: Path): Seq[FileStatus] =
    if (fs.getUri.getScheme == "hdfs") located(fs, folder).toVector else fs.listStatus(folder).toVector

  /** The blocks that came with an entry of `list`. */
  def of(file: FileStatus): Option[JsonNode] = file match {
    case listed: LocatedFileStatus => describe(listed.getBlockLocations, file.getLen)
    case _ => None
  }

  /** The blocks, or null, of each `{ path, length }`: the files that no listing has located. */
  def locate(conf: Configuration, requests: Seq[JsonNode]): Seq[JsonNode] = {
    val files = requests.map { file =>
      new FileStatus(file.get("length").asLong, false, 0, 0, 0, new Path(file.get("path").asText))
    }
    val found = files.groupBy(_.getPath.getParent).map { case (folder, inside) =>
      folder -> blocksByName(folder.getFileSystem(conf), folder, inside)
    }
    files.map { file =>
      val blocks = found(file.getPath.getParent).get(file.getPath.getName)
      blocks.flatMap(describe(_, file.getLen)).getOrElse(NullNode.getInstance)
    }
  }

  private def blocksByName(fs: FileSystem, folder: Path, files: Seq[FileStatus]) = {
    val found = mutable.Map[String, Array[BlockLocation]]()
    def ask(file: FileStatus): Unit =
      ifReadable(found(file.getPath.getName) = fs.getFileBlockLocations(file, 0, file.getLen))
    // An object store makes up this answer without a request, and is asked no more.
    ask(files.head)
    if (!found.values.exists(isMadeUp)) {
      val wanted = mutable.Set(files.map(_.getPath.getName): _*) --= found.keys
      if (wanted.size > FewFiles) ifReadable {
        val entries = located(fs, folder).take(EntriesPerFile * wanted.size)
        while (wanted.nonEmpty && entries.hasNext) {
          val entry = entries.next()
          if (wanted.remove(entry.getPath.getName)) found(entry.getPath.getName) = entry.getBlockLocations
        }
      }
      for (file <- files if wanted.remove(file.getPath.getName)) ask(file)
    }
    found
  }

  /** Hosts are only a hint. The task that reads such a file says what is wrong with it. */
  private def ifReadable(call: => Unit): Unit =
    try call
    catch { case _: FileNotFoundException | _: AccessControlException => }

  private def located(fs: FileSystem, folder: Path): Iterator[LocatedFileStatus] =
    Connectors.iterate(fs.listLocatedStatus(folder))

  /** A DataNode that really is on localhost has a rack. */
  private def isMadeUp(blocks: Array[BlockLocation]): Boolean =
    blocks == null || blocks.forall(block => block.getTopologyPaths.isEmpty && block.getHosts.contains("localhost"))

  /** Nothing for blocks that end too soon, as those of a file that was replaced since it was listed. */
  private def describe(blocks: Array[BlockLocation], length: Long): Option[JsonNode] =
    if (isMadeUp(blocks) || blocks.last.getOffset + blocks.last.getLength < length) None
    else Some(blocks.foldLeft(Json.mapper.createArrayNode())((all, block) => all.add(describe(block))))

  private def describe(block: BlockLocation): JsonNode = Json.obj(
    "offset" -> block.getOffset,
    "length" -> block.getLength,
    "hosts" -> block.getHosts.toSeq,
    "topologyPaths" -> block.getTopologyPaths.toSeq,
    "cachedHosts" -> block.getCachedHosts.toSeq
  )
}
