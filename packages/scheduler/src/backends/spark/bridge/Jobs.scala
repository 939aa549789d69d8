package org.apache.spark.rddts

import java.util.concurrent.{CompletableFuture, ConcurrentHashMap, TimeUnit}

import scala.concurrent.Await
import scala.concurrent.duration.Duration
import scala.util.Try

import org.apache.spark.{FutureAction, SparkContext, TaskContext}
import org.apache.spark.rdd.RDD

/** Runs jobs, and passes each partition of a result on as it arrives. */
object Jobs {
  /** A job's property: the driver's id for it. */
  val Id = "rdd-ts.job"
  /** A job's property: the resources that Node processes should keep. */
  val KeptResources = "rdd-ts.resources"
  /** A job's property: whether its tasks spill early. */
  val IsFrugal = "rdd-ts.frugal"
  /** A job's property: how many bundles its tasks need. */
  val BundleCount = "rdd-ts.bundles"
  private val EventsTimeoutSeconds = 5
  /** By job. Completed when the job's last event has been sent. */
  private val lastEvents = new ConcurrentHashMap[String, CompletableFuture[Unit]]
  private val running = new ConcurrentHashMap[Int, FutureAction[Unit]]

  def start(sc: SparkContext, rdd: RDD[Array[Byte]], command: Frame): Unit = {
    val job = command.int("job")
    val partitions = command.list("partitions").map(_.asInt)
    def send(index: Int, blocks: Array[Array[Byte]]): Unit = {
      for (block <- blocks) DriverLink.send(Frame.of("block", "job" -> job, "index" -> index).copy(body = block))
      DriverLink.send(Frame.of("partition", "job" -> job, "index" -> index))
    }
    val lastEvent = new CompletableFuture[Unit]
    lastEvents.put(job.toString, lastEvent)
    def label(name: String): String = command.message.path(name).textValue
    sc.setJobGroup(label("group"), Option(label("description")).getOrElse(rdd.name), interruptOnCancel = false)
    sc.setLocalProperty(Id, job.toString)
    sc.setLocalProperty(BundleCount, command.text("bundles"))
    sc.setCallSite(rdd.name)
    sc.setLocalProperty(KeptResources, command.list("resources").mkString(","))
    sc.setLocalProperty(IsFrugal, command.text("isFrugal"))
    val submitted = Try(sc.submitJob(rdd, new Collect, partitions, send, ()))
    submitted.foreach(running.put(job, _))
    Background.run {
      val outcome = submitted.flatMap(action => Await.ready(action, Duration.Inf).value.get)
      running.remove(job)
      // Spark drops events when its queue is full, so this wait has an end.
      Try(lastEvent.get(EventsTimeoutSeconds, TimeUnit.SECONDS))
      lastEvents.remove(job.toString)
      // If the cluster has ended the application, the bridge's exit fails the job, with the real cause.
      if (sc.isStopped) Bridge.exit(1)
      else DriverLink.send(Frame.of("ended", "job" -> job, "error" -> outcome.failed.toOption.map(_.toString)))
    }
  }

  def cancel(job: Int): Unit = Option(running.get(job)).foreach(_.cancel())

  def eventsSent(job: String): Unit = Option(lastEvents.get(job)).foreach(_.complete(()))
}

private final class Collect extends (Iterator[Array[Byte]] => Array[Array[Byte]]) with Serializable {
  override def apply(blocks: Iterator[Array[Byte]]): Array[Array[Byte]] = {
    // Spark makes several copies of a task's result, each in one buffer.
    val limit = math.min(Runtime.getRuntime.maxMemory / 5, 1L << 30)
    var size = 0L
    blocks.map { block =>
      size += block.length
      if (size > limit)
        new Notes(TaskContext.get()).refuse(
          "ResultTooLargeError",
          s"One partition of the result is over ${limit >> 20} MB, more than a Spark executor can return. " +
            "Use more partitions, save to files, or raise spark.executor.memory."
        )
      block
    }.toArray
  }
}
