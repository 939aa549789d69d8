package org.apache.spark.rddts

import java.io.{Closeable, EOFException, FileNotFoundException}
import java.util.Arrays

import org.apache.hadoop.fs.{FSDataInputStream, FileSystem, Path, StreamCapabilities}

/** An open file. With `isRanged`, each run of reads is one request to an object store, for just the bytes of that run. */
final class HadoopReader(in: FSDataInputStream, isRanged: Boolean) extends Closeable {
  /** A reply is sent before the next read, so one array serves them all. */
  private var buffer = Array.emptyByteArray
  private var runEnd = -1L

  /** As many bytes as were asked for, unless the file ends. The reads that follow will go on as far as `until`. */
  def read(position: Long, length: Int, until: Long): Array[Byte] = {
    if (position != in.getPos || until != runEnd) {
      try startRun(position, until)
      catch { case _: EOFException => return Array.emptyByteArray }
    }
    if (buffer.length != length) buffer = new Array[Byte](length)
    // A stream gives a packet at a time, and each trip through the pipe costs more than that takes.
    var filled = 0
    while (filled < length) {
      val count = in.read(buffer, filled, length - filled)
      if (count < 0) return Arrays.copyOf(buffer, filled)
      filled += count
    }
    buffer
  }

  override def close(): Unit = {
    endRun()
    in.close()
  }

  private def startRun(position: Long, until: Long): Unit = {
    endRun()
    if (position != in.getPos) in.seek(position)
    if (isRanged) in.setReadahead(until - position)
    runEnd = until
  }

  /** S3A would fetch the rest of the readahead to keep its connection, however much that is. */
  private def endRun(): Unit = if (isRanged) {
    in.setReadahead(HadoopReader.MaxDrainedBytes)
    in.unbuffer()
  }
}

object HadoopReader {
  private val MaxDrainedBytes = 64L * 1024

  /** Nothing if the file does not have that tag. S3A then names it in every request. */
  def open(fs: FileSystem, path: Path, tag: Option[String]): Option[HadoopReader] =
    if (!Connectors.holdsObjects(fs, path)) Some(new HadoopReader(fs.open(path), false))
    else {
      val status =
        try Some(fs.getFileStatus(path))
        catch { case _: FileNotFoundException if tag.isDefined => None }
      status.filter(file => tag.isEmpty || Connectors.tagOf(fs, file) == tag).map { file =>
        // Left to guess, S3A asks for all the rest of the object or, once it has gone back, for one read at a time.
        // Under this policy it asks for its readahead, which is set to each run's length.
        val opening = fs.openFile(path).withFileStatus(file).opt("fs.s3a.experimental.input.fadvise", "random")
        val in = Connectors.await(opening.build())
        new HadoopReader(in, Seq(StreamCapabilities.READAHEAD, StreamCapabilities.UNBUFFER).forall(in.hasCapability))
      }
    }
}
