package org.apache.spark.rddts

import java.lang.reflect.{InvocationTargetException, Method}
import java.util.concurrent.{ExecutionException, Future}

import scala.util.Try

import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs._

/** What one of Hadoop's file systems can do. It is asked, and never judged by its scheme. */
object Connectors {
  /** Hadoop would take `s3a://bucket` for the user's home folder there. */
  def pathOf(text: String): Path = new Path(if (text.matches("[^/]*://[^/]*")) text + "/" else text)

  /** The `kind` of fs/file-system.ts, or nothing if the scheme has no connector. */
  def kindOf(path: Path, conf: Configuration): Option[String] =
    Try(FileSystem.getFileSystemClass(path.toUri.getScheme, conf)).toOption.map { _ =>
      val fs = path.getFileSystem(conf)
      if (holdsObjects(fs, path) && Uploads.areOffered(fs, path)) "objects" else "folders"
    }

  /** Only where a file appears whole, at its close, can a stream be aborted. HDFS has uploads too, but not this. */
  def holdsObjects(fs: FileSystem, path: Path): Boolean = can(fs, path, CommonPathCapabilities.ABORTABLE_STREAM)

  def can(fs: FileSystem, path: Path, capability: String): Boolean =
    Try(fs.hasPathCapability(path, capability)).getOrElse(false)

  /** An object's ETag. Its time will not do: a listing may give it to the millisecond, and a request to the second. */
  def tagOf(fs: FileSystem, file: FileStatus): Option[String] = file match {
    case tagged: EtagSource if holdsObjects(fs, file.getPath) => Option(tagged.getEtag).map(_.replace("\"", ""))
    case _ => None
  }

  def iterate[T](entries: RemoteIterator[T]): Iterator[T] =
    Iterator.continually(entries).takeWhile(_.hasNext).map(_.next())

  def await[T](future: Future[T]): T =
    try future.get()
    catch { case error: ExecutionException => throw error.getCause }

  /** Calls a method that only some connectors or versions have, by its name and the number of its arguments. */
  def callIfPresent(target: AnyRef, owner: Class[_], name: String, args: Any*): Option[AnyRef] =
    owner.getMethods.find((each: Method) => each.getName == name && each.getParameterCount == args.size).map { method =>
      try method.invoke(target, args.map(_.asInstanceOf[AnyRef]): _*)
      catch { case error: InvocationTargetException => throw error.getCause }
    }
}
