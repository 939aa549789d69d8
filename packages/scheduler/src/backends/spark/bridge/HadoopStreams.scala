package org.apache.spark.rddts

import java.io.Closeable
import java.util.concurrent.Future
import java.util.concurrent.atomic.AtomicLong

import scala.collection.mutable
import scala.util.Try

import com.fasterxml.jackson.databind.JsonNode
import org.apache.hadoop.fs.{FSDataOutputStream, StreamCapabilities}

/** One computation's calls on Hadoop's file systems. Node knows each open file, and each request under way, by a number. */
final class HadoopStreams(settings: NodeSettings) {
  private val held = mutable.Map[Long, AnyRef]()

  def call(method: String, args: Seq[JsonNode], body: Array[Byte]): Frame = {
    lazy val conf = settings.hadoop.value.value
    lazy val path = Connectors.pathOf(args.head.asText)
    lazy val fs = path.getFileSystem(conf)
    def reply(value: Any): Frame = Frame.of("reply", "value" -> value)
    method match {
      case "kindOf" => reply(Connectors.kindOf(path, conf))
      case "status" =>
        val file = fs.getFileStatus(path)
        reply(Json.obj("length" -> file.getLen, "modificationTime" -> file.getModificationTime))
      case "open" => reply(HadoopReader.open(fs, path, args.lift(1).map(_.asText)).map(hold))
      case "read" =>
        val reader = held(args(1).asLong).asInstanceOf[HadoopReader]
        Frame.of("reply").copy(body = reader.read(args(2).asLong, args(3).asInt, args(4).asLong))
      case "create" => reply(hold(fs.create(path, false)))
      case "write" =>
        held(args(1).asLong).asInstanceOf[FSDataOutputStream].write(body)
        reply(None)
      case "close" =>
        held.remove(args(1).asLong).foreach(_.asInstanceOf[Closeable].close())
        reply(None)
      case "beginUpload" => reply(hold(Uploads.begin(fs, path)))
      case "sendPart" => reply(hold(Uploads.sendPart(Upload(fs, path, args(1).asText), args(2).asInt, body)))
      case "await" => reply(held.remove(args(1).asLong).map(each => Connectors.await(each.asInstanceOf[Future[String]])))
      case "abortUpload" => reply(Uploads.abort(Upload(fs, path, args(1).asText)))
    }
  }

  /** Lets go of what a task left open, and with that of HDFS's lease on each file. */
  def close(): Unit = {
    held.values.foreach {
      // To close it would upload it.
      case out: FSDataOutputStream if out.hasCapability(StreamCapabilities.ABORTABLE_STREAM) => Try(out.abort())
      case stream: Closeable => Try(stream.close())
      case _ =>
    }
    held.clear()
  }

  private def hold(value: AnyRef): Long = {
    val handle = HadoopStreams.handles.incrementAndGet()
    held(handle) = value
    handle
  }
}

object HadoopStreams {
  /** A Node process outlives its tasks, so no number is used twice. */
  private val handles = new AtomicLong
}
