package org.apache.spark.rddts

import java.util.zip.CRC32

import scala.collection.mutable
import scala.util.control.NonFatal

import org.apache.spark.{TaskContext, TaskKilledException}
import org.apache.spark.util.ShutdownHookManager

/**
 * One partition being computed by a Node process: the host's side of protocol/messages.ts. Asking for the next block
 * answers the process's requests until it sends one.
 */
final class Computation(
    program: Program,
    partition: NodePartition,
    inputs: Vector[Input],
    task: TaskContext,
    onDone: () => Unit
) extends Iterator[Block] {
  private val notes = new Notes(task)
  private val files = new HadoopStreams(program.settings)
  private val passes = mutable.ArrayBuffer[Iterator[Array[Byte]]]()
  private val checksum = new CRC32
  private var blocks = 0
  private var pending: Option[Block] = None
  private var process: Option[NodeProcess] = Some(NodePool.take(program, task, notes))

  task.addTaskCompletionListener[Unit] { _ =>
    process.foreach(_.kill())
    files.close()
  }
  start(process.get)

  override def hasNext: Boolean = {
    while (pending.isEmpty && process.isDefined) step(process.get)
    pending.isDefined
  }

  override def next(): Block = {
    if (!hasNext) throw new NoSuchElementException
    try pending.get
    finally pending = None
  }

  private def start(node: NodeProcess): Unit = {
    val kept = task.getLocalProperty(Jobs.KeptResources).split(",").filter(_.nonEmpty).map(_.toInt).toSet
    val unwanted = node.resources.filter(id => program.resources.get(id).fold(!kept(id))(_.isEmpty)).toList
    node.resources --= unwanted
    if (unwanted.nonEmpty) node.send(Frame.of("forget", "files" -> Nil, "resources" -> unwanted))
    val payload = partition.payload.bytes
    val computation = Json.obj(
      "dataset" -> program.dataset,
      "partition" -> partition.index,
      "code" -> program.code,
      "payloadLength" -> payload.length,
      "inputs" -> inputs.indices.map(i => Json.obj("kind" -> "host", "input" -> i, "bytes" -> inputs(i).bytes)),
      "output" -> Json.obj("kind" -> "host")
    )
    val only = Json.obj("attempt" -> task.attemptNumber(), "computations" -> Seq(computation))
    val isFrugal = task.getLocalProperty(Jobs.IsFrugal).toBoolean
    val description = Json.obj("stageId" -> task.stageId(), "partitions" -> Seq(only), "isFrugal" -> isFrugal)
    node.send(Frame.of("task", "task" -> description).copy(body = payload))
  }

  private def step(node: NodeProcess): Unit = {
    val frame = node.receive().getOrElse(crashed(node))
    frame.kind match {
      case "block" =>
        pending = Some(new Block(frame.int("partition"), partition.index, blocks, frame.body))
        blocks += 1
        for (shift <- 0 to 24 by 8) checksum.update(frame.int("partition") >> shift)
        checksum.update(frame.body)
      case "print" | "report" => notes.post(frame)
      case "done" =>
        finish(node)
        val source = Seq("dataset" -> program.dataset, "partition" -> partition.index)
        val outcome = Seq("digest" -> s"$blocks/${checksum.getValue}", "metrics" -> frame.message.path("metrics"))
        notes.deliver(Frame.of("computed", source ++ outcome: _*))
      case "failed" =>
        if (!frame.message.has("exiting")) finish(node)
        notes.fail(frame.message.get("failure"))
      case _ => node.send(answer(node, frame))
    }
  }

  private def answer(node: NodeProcess, request: Frame): Frame = request.kind match {
    case "fetch" =>
      node.resources += request.int("resource")
      Frame.of("reply").copy(body = program.resources(request.int("resource")).bytes)
    case "open" =>
      passes += inputs(request.int("input")).open()
      Frame.of("reply", "value" -> (passes.size - 1))
    case "read" =>
      val pass = passes(request.int("pass"))
      if (pass.hasNext) Frame.of("reply", "value" -> true).copy(body = pass.next())
      else Frame.of("reply", "value" -> false)
    case "call" if request.text("method") == "driver" => Notes.ask(request.message.get("args"))
    case "call" =>
      try files.call(request.text("method"), request.list("args"), request.body)
      catch { case error @ (NonFatal(_) | _: LinkageError) => Frame.of("reply", "error" -> error.toString) }
  }

  private def finish(node: NodeProcess): Unit = {
    process = None
    NodePool.giveBack(node)
    files.close()
    onDone()
  }

  private def crashed(node: NodeProcess): Nothing = {
    if (task.isInterrupted()) throw new TaskKilledException("cancelled")
    val (code, output) = node.lastWords()
    // YARN ends a container by signalling all its processes. Spark then reports a lost executor, with the reason.
    if (code == Computation.Terminated) Thread.sleep(Computation.ShutdownNoticeMs)
    if (ShutdownHookManager.inShutdown()) throw new NodeTaskFailure("The executor is shutting down")
    notes.deliver(Frame.of("crashed", "code" -> code, "output" -> output, "wasUsed" -> node.wasUsed))
    throw new NodeTaskFailure(s"Node exited with code $code")
  }
}

private object Computation {
  /** The exit code after SIGTERM. */
  val Terminated: Int = 128 + 15
  val ShutdownNoticeMs = 500L
}
