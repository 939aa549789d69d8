package org.apache.spark.rddts

import scala.collection.concurrent.TrieMap
import scala.util.Try

import org.apache.hadoop.fs.{FileSystem, Path}
import org.apache.spark.util.ShutdownHookManager

/** The hidden folders of the saves that are under way. If the driver dies, this JVM removes them. */
object Staging {
  private val folders = TrieMap[Path, FileSystem]()

  // After Spark has stopped, since a task that creates a file would bring its folder back.
  ShutdownHookManager.addShutdownHook(ShutdownHookManager.SPARK_CONTEXT_SHUTDOWN_PRIORITY - 1) { () =>
    for ((folder, fs) <- folders) Try(fs.delete(folder, true))
  }

  def deleteOnExit(fs: FileSystem, folder: Path): Unit = folders(folder) = fs

  def forget(folder: Path): Unit = folders.remove(folder)

  /** A folder into which old output is moved must outlast this JVM, which may fail to put that back. */
  def keepAround(aside: Path): Unit = Iterator.iterate(aside)(_.getParent).takeWhile(_ != null).foreach(forget)
}
