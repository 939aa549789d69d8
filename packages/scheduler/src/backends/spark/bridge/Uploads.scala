package org.apache.spark.rddts

import java.io.{ByteArrayInputStream, FileNotFoundException}
import java.nio.ByteBuffer
import java.nio.charset.StandardCharsets.UTF_8
import java.time.Instant
import java.util.{Base64, Date, HashMap}
import java.util.concurrent.{CompletableFuture, TimeUnit}

import scala.collection.concurrent.TrieMap
import scala.util.Try

import com.fasterxml.jackson.databind.JsonNode
import org.apache.hadoop.fs._

/** Hadoop's handles, of uploads and of parts, are bytes. They pass through Node as base64. */
final case class Upload(fs: FileSystem, path: Path, id: String)

/** Multipart uploads through a connector, and so with its credentials and settings. Tasks send, and the driver completes. */
object Uploads {
  private val AbortTimeoutMs = 5000L
  /** Those that this JVM aborts as it exits, which it does even when its driver is killed. */
  private val watched = TrieMap[Upload, Unit]()

  /** S3A claims them even where they are turned off, and a view claims those of the store behind it. */
  def areOffered(fs: FileSystem, path: Path): Boolean =
    Connectors.can(fs, path, CommonPathCapabilities.FS_MULTIPART_UPLOADER) &&
      fs.getConf.getBoolean("fs.s3a.multipart.uploads.enabled", true) &&
      Try(uploader(fs, path)).isSuccess

  /** Gives the id. */
  def begin(fs: FileSystem, path: Path): CompletableFuture[String] =
    uploader(fs, path).startUpload(path).thenApply[String]((handle: UploadHandle) => encode(handle.toByteArray))

  /** Gives the part's tag. Hadoop 3.4.2 added an argument, which matters only to encryption by the client. */
  def sendPart(upload: Upload, number: Int, bytes: Array[Byte]): CompletableFuture[String] = {
    val Upload(fs, path, _) = upload
    def putPart(isLast: Boolean*): Option[AnyRef] = {
      val content = Seq[Any](path, new ByteArrayInputStream(bytes), bytes.length.toLong)
      val args = Seq[Any](handleOf(upload), number) ++ isLast ++ content
      Connectors.callIfPresent(uploader(fs, path), classOf[MultipartUploader], "putPart", args: _*)
    }
    val sent = putPart().orElse(putPart(false)).get.asInstanceOf[CompletableFuture[PartHandle]]
    sent.thenApply[String]((part: PartHandle) => encode(part.toByteArray))
  }

  def complete(upload: Upload, parts: Seq[String]): Option[Nothing] = {
    val handles = new HashMap[Integer, PartHandle]
    for ((part, i) <- parts.zipWithIndex) handles.put(i + 1, BBPartHandle.from(decode(part)))
    Connectors.await(uploader(upload.fs, upload.path).complete(handleOf(upload), upload.path, handles))
    forget(upload)
  }

  def abort(upload: Upload): Option[Nothing] = {
    try Connectors.await(startAbort(upload))
    catch { case _: FileNotFoundException => }
    forget(upload)
  }

  def watch(upload: Upload): Option[Nothing] = {
    watched(upload) = ()
    None
  }

  def abortWatched(): Unit = Try {
    val aborts = watched.keys.toSeq.map(startAbort)
    CompletableFuture.allOf(aborts: _*).get(AbortTimeoutMs, TimeUnit.MILLISECONDS)
  }

  /** Hadoop's interface cannot list them, but S3A can, in the classes of whichever AWS SDK it was built on. */
  def pending(fs: FileSystem, folder: Path): Seq[JsonNode] = {
    def field(upload: AnyRef, name: String): AnyRef =
      Seq(name, "get" + name.capitalize).flatMap(Connectors.callIfPresent(upload, upload.getClass, _)).head
    def startingWith(prefix: String): Seq[AnyRef] =
      Connectors.callIfPresent(fs, fs.getClass, "listUploads", prefix).toSeq.flatMap { uploads =>
        Connectors.iterate(uploads.asInstanceOf[RemoteIterator[AnyRef]])
      }
    val prefix = (folder.toUri.getPath.stripSuffix("/") + "/").drop(1)
    val found = startingWith(prefix)
    // MinIO takes a prefix for a whole key, and finds nothing.
    val isAws = fs.getConf.getTrimmed("fs.s3a.endpoint", "").matches("|.*amazonaws\\.com.*")
    for {
      upload <- if (found.nonEmpty || isAws) found else startingWith("")
      key = field(upload, "key").toString if key.startsWith(prefix)
    } yield Json.obj(
      "path" -> s"${fs.getUri}/$key",
      "id" -> encode(field(upload, "uploadId").toString.getBytes(UTF_8)),
      "began" -> (field(upload, "initiated") match {
        case time: Instant => time.toEpochMilli
        case time: Date => time.getTime
        case _ => 0L
      })
    )
  }

  private def startAbort(upload: Upload): CompletableFuture[Void] =
    uploader(upload.fs, upload.path).abort(handleOf(upload), upload.path)

  private def forget(upload: Upload): Option[Nothing] = {
    watched -= upload
    None
  }

  private def uploader(fs: FileSystem, path: Path): MultipartUploader =
    fs.createMultipartUploader(path).build().asInstanceOf[MultipartUploader]

  private def handleOf(upload: Upload): UploadHandle = BBUploadHandle.from(decode(upload.id))
  private def encode(bytes: Array[Byte]): String = Base64.getEncoder.encodeToString(bytes)
  private def decode(text: String): ByteBuffer = ByteBuffer.wrap(Base64.getDecoder.decode(text))
}
