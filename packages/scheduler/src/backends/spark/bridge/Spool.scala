package org.apache.spark.rddts

import java.io.{File, RandomAccessFile}

import org.apache.spark.SparkEnv
import org.apache.spark.util.Utils

/** Holds the input blocks of one computation: the first few in memory, the rest in a file that has no name. */
final class Spool {
  private var room = Spool.MemoryBytes
  private var file: Option[RandomAccessFile] = None
  private var end = 0L

  def add(block: Array[Byte]): Spool.Entry = {
    val length = block.length
    if (length <= room) {
      room -= length
      return Spool.Entry(length, () => block)
    }
    val (disk, offset) = (file.getOrElse(open()), end)
    disk.write(block)
    end += length
    Spool.Entry(length, () => Spool.read(disk, offset, length))
  }

  def close(): Unit = file.foreach(_.close())

  private def open(): RandomAccessFile = {
    val path = File.createTempFile("rdd-ts-", ".spool", Spool.directory)
    try file = Some(new RandomAccessFile(path, "rw"))
    finally path.delete()
    file.get
  }
}

object Spool {
  private val MemoryBytes = 8 << 20

  final case class Entry(length: Int, read: () => Array[Byte])

  /** Where this executor's temporary files go. */
  def directory: File = new File(Utils.getLocalDir(SparkEnv.get.conf))

  def input(entries: Seq[Entry]): Input =
    Input(entries.iterator.map(_.length.toLong).sum, () => entries.iterator.map(_.read()))

  private def read(file: RandomAccessFile, offset: Long, length: Int): Array[Byte] = {
    val block = new Array[Byte](length)
    file.seek(offset)
    file.readFully(block)
    block
  }
}
