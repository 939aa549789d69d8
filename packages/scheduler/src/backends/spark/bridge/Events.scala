package org.apache.spark.rddts

import scala.collection.mutable

import org.apache.spark.{Success, TaskFailedReason, TaskKilled}
import org.apache.spark.scheduler._

/** Tells the driver what Spark's scheduler does. */
final class Events extends SparkListener {
  /** The driver's id for each of Spark's jobs. */
  private val jobs = mutable.Map[Int, String]()

  override def onJobStart(event: SparkListenerJobStart): Unit = {
    jobs(event.jobId) = event.properties.getProperty(Jobs.Id)
    send("stages", "job" -> jobs(event.jobId).toInt, "stages" -> event.stageInfos.map { stage =>
      val last = stage.rddInfos.head
      Json.obj(
        "stageId" -> stage.stageId,
        "name" -> last.name,
        "numPartitions" -> last.numPartitions,
        "dataset" -> Datasets.byRdd.get(last.id)
      )
    })
  }

  override def onJobEnd(event: SparkListenerJobEnd): Unit = jobs.remove(event.jobId).foreach(Jobs.eventsSent)

  override def onStageSubmitted(event: SparkListenerStageSubmitted): Unit = {
    val stage = event.stageInfo
    send("stageStart", "stageId" -> stage.stageId, "parentIds" -> stage.parentIds, "numTasks" -> stage.numTasks)
  }

  override def onStageCompleted(event: SparkListenerStageCompleted): Unit =
    send("stageEnd", "stageId" -> event.stageInfo.stageId, "error" -> event.stageInfo.failureReason)

  override def onTaskStart(event: SparkListenerTaskStart): Unit =
    send("taskStart", "task" -> facts(event.stageId, event.taskInfo))

  override def onTaskEnd(event: SparkListenerTaskEnd): Unit = {
    val (outcome, error) = event.reason match {
      case Success => ("succeeded", None)
      case _: TaskKilled => ("cancelled", None)
      case failure: TaskFailedReason => ("failed", Some(failure.toErrorString.takeWhile(_ != '\n')))
    }
    send("taskEnd", "task" -> facts(event.stageId, event.taskInfo), "outcome" -> outcome, "error" -> error)
  }

  override def onExecutorAdded(event: SparkListenerExecutorAdded): Unit =
    send("executorAdded", "executor" -> event.executorId, "cores" -> event.executorInfo.totalCores)

  override def onExecutorRemoved(event: SparkListenerExecutorRemoved): Unit =
    send("executorLost", "executor" -> event.executorId, "reason" -> String.valueOf(event.reason))

  /** The cluster ended the application. */
  override def onApplicationEnd(event: SparkListenerApplicationEnd): Unit = Background.run(Bridge.exit(1))

  private def facts(stageId: Int, task: TaskInfo) = Json.obj(
    "taskId" -> task.taskId,
    "stageId" -> stageId,
    "partition" -> task.partitionId,
    "attempt" -> task.attemptNumber,
    "executor" -> task.executorId,
    "host" -> task.host,
    "locality" -> task.taskLocality.toString
  )

  private def send(kind: String, fields: (String, Any)*): Unit = DriverLink.send(Frame.of(kind, fields: _*))
}
