package org.apache.spark.rddts

import java.io.{FileNotFoundException, IOException}

import org.apache.hadoop.fs._

/** An object store's keys, as far as Hadoop lets them show through its folders. */
object Objects {
  private val ConditionalCreate = "fs.option.create.conditional.overwrite"

  /** The objects at any depth and, from S3A, the markers of folders, which it lists in the same requests. */
  def below(fs: FileSystem, folder: Path): Seq[FileStatus] =
    try {
      val entries = Connectors
        .callIfPresent(fs, fs.getClass, "listFilesAndEmptyDirectories", folder, true)
        .getOrElse(fs.listFiles(folder, true))
      val itself = fs.makeQualified(folder)
      Connectors.iterate(entries.asInstanceOf[RemoteIterator[FileStatus]]).filter(_.getPath != itself).toVector
    } catch { case _: FileNotFoundException => Nil }

  /** False if it must be absent, and is not. Before Hadoop 3.4.2 that is a look, and then a write. */
  def put(fs: FileSystem, path: Path, bytes: Array[Byte], ifAbsent: Boolean): Boolean =
    try {
      val out =
        if (ifAbsent && Connectors.can(fs, path, ConditionalCreate)) {
          val builder = fs.createFile(path)
          builder.recursive()
          builder.must(ConditionalCreate, true)
          builder.build().asInstanceOf[FSDataOutputStream]
        } else fs.create(path, !ifAbsent)
      try out.write(bytes)
      finally out.close()
      true
    } catch { case error: IOException if ifAbsent && meansPresent(error) => false }

  private def meansPresent(error: IOException): Boolean =
    error.isInstanceOf[FileAlreadyExistsException] || error.getClass.getSimpleName == "RemoteFileChangedException"

  /** Never what lies below the path. */
  def deleteAlone(fs: FileSystem, path: Path): Boolean =
    try fs.delete(path, false)
    catch { case _: PathIsNotEmptyDirectoryException => false }

  /** An object of the folder's own name is listed as its entry, and so is spared. */
  def deleteIfEmpty(fs: FileSystem, folder: Path): Boolean =
    try !fs.listStatusIterator(folder).hasNext && deleteAlone(fs, folder)
    catch { case _: FileNotFoundException => false }
}
