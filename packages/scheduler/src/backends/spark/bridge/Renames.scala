package org.apache.spark.rddts

import java.io.FileNotFoundException
import java.util.concurrent.locks.ReentrantReadWriteLock

import scala.collection.concurrent.TrieMap
import scala.util.Try

import org.apache.hadoop.fs.{FileAlreadyExistsException, FileSystem, Path}

/** A save replaces a folder in two renames. If the driver dies between them, this JVM puts the old one back. */
object Renames {
  /** By the place that nothing has taken yet. */
  private val asides = TrieMap[Path, (FileSystem, Path)]()
  private val lock = new ReentrantReadWriteLock

  def run(fs: FileSystem, from: Path, to: Path, isAside: Boolean): Boolean = {
    lock.readLock.lock()
    try {
      if (isAside) {
        Staging.keepAround(to)
        asides(from) = (fs, to)
      }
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
