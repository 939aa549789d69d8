package org.apache.spark.rddts

import java.io.File

import scala.concurrent.{Await, Promise}
import scala.concurrent.duration.Duration
import scala.util.control.NonFatal

import org.apache.spark.{SparkConf, SparkContext}

/**
 * The Spark application behind one rdd-ts context. It turns the driver's datasets into RDDs and runs jobs on them;
 * spark/messages.ts lists the commands. It lives exactly as long as its line to the driver.
 *
 * The package is Spark's own for the sake of a few internals, such as the RPC environment, the shuffle cleaner and
 * doCheckpoint. The source compiles under Scala 2.12 and 2.13, for Java 8 and later.
 */
object Bridge {
  private val StopTimeoutMs = 10000
  /** An application that has not started may have to be withdrawn from YARN. */
  private val WithdrawTimeoutMs = 30000
  private val started = Promise[Bridge]()

  def main(args: Array[String]): Unit = {
    // On a thread of its own, so that the driver's death is noticed while Spark waits for a master.
    Background.run {
      orExit {
        val conf = Bundles.distribute(new SparkConf, Json.mapper.readTree(args(0)))
        val listeners = conf.getOption("spark.extraListeners").toSeq :+ classOf[Events].getName
        conf.set("spark.extraListeners", listeners.mkString(","))
        val sc = if (conf.get("spark.master") == "yarn") new YarnLaunch(conf).start() else new SparkContext(conf)
        started.success(new Bridge(sc, NodeSettings(sc, Json.mapper.readTree(args(0)))))
        DriverLink.send(Frame.of("ready", "applicationId" -> sc.applicationId, "uiWebUrl" -> sc.uiWebUrl))
      }
    }
    orExit {
      for (command <- Iterator.continually(DriverLink.receive()).takeWhile(_.isDefined).flatten)
        Await.result(started.future, Duration.Inf).obey(command)
    }
    exit(0)
  }

  /** Spark's shutdown hook stops the context. */
  def exit(code: Int): Unit = {
    Background.run {
      Thread.sleep(if (started.isCompleted) StopTimeoutMs else WithdrawTimeoutMs)
      Runtime.getRuntime.halt(code)
    }
    Renames.putBack()
    Uploads.abortWatched()
    System.exit(code)
  }

  private def orExit(work: => Unit): Unit =
    try work
    catch {
      case error: Throwable =>
        error.printStackTrace()
        exit(1)
    }
}

final class Bridge(sc: SparkContext, settings: NodeSettings) {
  private val datasets = new Datasets(sc, settings)
  Notes.listen(sc.env.rpcEnv)

  def obey(command: Frame): Unit = command.kind match {
    case "bundle" => sc.addFile(new File(command.text("path")).toURI.toString)
    case "resource" => datasets.addResource(command.int("id"), command.body)
    case "payload" => datasets.addPayload(command.body)
    case "dataset" => datasets.define(command)
    case "unpersist" => datasets.unpersist(command.int("id"))
    case "abandon" => datasets.abandon(command.int("id"))
    case "release" => datasets.release(command.int("id"))
    case "detach" => datasets.detach(command.int("id"))
    case "emptyResource" => datasets.emptyResource(command.int("id"))
    case "evictResource" => datasets.evictResource(command.int("id"))
    case "releaseResource" => datasets.releaseResource(command.int("id"))
    case "run" => Jobs.start(sc, datasets.blocksOf(command.int("dataset")), command)
    case "cancel" => Jobs.cancel(command.int("job"))
    case "cancelStage" => sc.cancelStage(command.int("stageId"))
    case "answer" => Notes.answer(command.int("id"), command.text("reply"))
    case "call" => Background.run(DriverLink.send(answer(command)))
  }

  private def answer(call: Frame): Frame = {
    val outcome =
      try "value" -> new HadoopFolders(sc.hadoopConfiguration).call(call.text("method"), call.list("args"))
      catch { case error @ (NonFatal(_) | _: LinkageError) => "error" -> error.toString }
    Frame.of("reply", "id" -> call.int("id"), outcome)
  }
}
