package org.apache.spark.rddts

import java.io.{File, IOException}
import java.util.concurrent.{ConcurrentHashMap, ConcurrentLinkedDeque, CountDownLatch, TimeUnit}

import scala.io.Source

import com.fasterxml.jackson.databind.JsonNode
import org.apache.spark.{SparkContext, TaskContext}
import org.apache.spark.broadcast.Broadcast
import org.apache.spark.util.SerializableConfiguration

/** How executors start Node. Without a `command`, they use the one in the first bundle. */
final case class NodeSettings(
    command: Option[String],
    flags: Vector[String],
    memory: Long,
    hadoop: Broadcast[SerializableConfiguration]
)

object NodeSettings {
  def apply(sc: SparkContext, json: JsonNode): NodeSettings = {
    def flags(field: String): Vector[String] = Json.items(json.get(field)).map(_.asText)
    // They limit and slow WebAssembly, so a cluster that does not look at address space is spared them.
    val isChecked = sc.hadoopConfiguration.getBoolean("yarn.nodemanager.vmem-check-enabled", true)
    NodeSettings(
      Option(json.get("command")).map(_.asText),
      flags("flags") ++ (if (isChecked) flags("virtualMemoryFlags") else Nil),
      json.get("memory").asLong,
      sc.broadcast(new SerializableConfiguration(sc.hadoopConfiguration))
    )
  }
}

/** This executor's Node processes: as many as it has run tasks at once. */
object NodePool {
  private val Version = """v(\d+)\.(\d+)\..*""".r
  /** A second more than executor/exit-work.ts allows. */
  private val ExitSeconds = 6L
  private val idle = new ConcurrentLinkedDeque[NodeProcess]
  private val busy = new ConcurrentHashMap[NodeProcess, TaskContext]
  @volatile private var isChecked = false

  // A thread that reads a pipe cannot be interrupted, so a cancelled task is ended through its process.
  Background.run {
    while (true) {
      Thread.sleep(100)
      busy.forEach { (node, task) =>
        if ((task.isInterrupted() || task.isCompleted()) && busy.remove(node, task)) node.kill()
      }
    }
  }

  Runtime.getRuntime.addShutdownHook(new Thread(() => retireIdle()))

  private def retireIdle(): Unit = {
    val nodes = Iterator.continually(idle.pollFirst()).takeWhile(_ != null).toVector
    val ended = new CountDownLatch(nodes.size)
    for (node <- nodes) Background.run {
      try node.hangUp()
      finally ended.countDown()
    }
    ended.await(ExitSeconds, TimeUnit.SECONDS)
  }

  def take(program: Program, task: TaskContext, notes: Notes): NodeProcess = {
    val folder = Bundles.unpack(task.getLocalProperty(Jobs.BundleCount).toInt)
    val reused = Iterator.continually(idle.pollFirst()).takeWhile(_ != null).find(_.isAlive)
    val node = reused.getOrElse(start(program.settings, folder, notes))
    busy.put(node, task)
    node
  }

  def giveBack(node: NodeProcess): Unit = {
    node.wasUsed = true
    if (busy.remove(node) != null) idle.addFirst(node)
  }

  private def start(settings: NodeSettings, folder: File, notes: Notes): NodeProcess = {
    val node = settings.command.getOrElse(new File(folder, "node").getPath)
    if (!isChecked) for (problem <- problemWith(node)) notes.refuse("NodeNotFoundError", advice(problem, settings))
    isChecked = true
    val argument = Json.obj("memory" -> settings.memory, "directory" -> Spool.directory.getPath).toString
    new NodeProcess((node +: settings.flags) :+ new File(folder, "executor.cjs").getPath :+ argument, folder)
  }

  private def problemWith(node: String): Option[String] =
    try {
      val process = new ProcessBuilder(node, "--version").redirectErrorStream(true).start()
      process.getOutputStream.close()
      Source.fromInputStream(process.getInputStream, "ISO-8859-1").mkString.trim match {
        case Version(major, minor) if major.toInt * 1000 + minor.toInt >= 20019 => None
        case output => Some(s"`$node --version` gave: ${output.take(500)}")
      }
    } catch { case error: IOException => Some(error.getMessage) }

  private def advice(problem: String, settings: NodeSettings): String = {
    val remedy =
      if (settings.command.isEmpty)
        "shipNode needs workers of the driver's system and processor, and a Node that is one file, as those of " +
          "nodejs.org are; or install Node on them"
      else "Install it on every worker, name its path in sparkConf's spark.rdd-ts.node, or pass shipNode: true"
    s"The worker ${org.apache.spark.SparkEnv.get.blockManager.blockManagerId.host} has no Node 20.19 or later ($problem). $remedy."
  }
}
