package org.apache.spark.rddts

import java.net.{SocketException, SocketTimeoutException, UnknownHostException}
import java.util.concurrent.{CountDownLatch, TimeUnit}

import scala.util.Try

import org.apache.hadoop.fs.Path
import org.apache.hadoop.yarn.api.records.ApplicationId
import org.apache.hadoop.yarn.client.api.YarnClient
import org.apache.hadoop.yarn.conf.{HAUtil, YarnConfiguration}
import org.apache.spark.{SparkConf, SparkContext, SparkEnv, SparkException}
import org.apache.spark.deploy.SparkHadoopUtil
import org.apache.spark.scheduler.LiveListenerBus
import org.apache.spark.util.ShutdownHookManager

/**
 * Starts the context on YARN, and tells the driver how far it has come; yarn/report.ts has the message.
 *
 * An application ends with its driver only once its ApplicationMaster has connected. Until then Spark would leave it in
 * its queue, to be attempted in vain, and its files in .sparkStaging. So an exit before that withdraws it.
 */
final class YarnLaunch(conf: SparkConf) {
  private val PollMs = 100L
  private val ReportMs = 1000L
  private val InterruptAttempts = 100

  private val hadoop = new YarnConfiguration(SparkHadoopUtil.get.newConfiguration(conf))
  private val yarn = impatientClient()
  private val starter = Thread.currentThread
  /** Opens when `start` ends, well or not. */
  private val settled = new CountDownLatch(1)
  @volatile private var context: Option[SparkContext] = None
  @volatile private var step = "CONNECTING"
  @volatile private var isUp = false

  def start(): SparkContext =
    try {
      ShutdownHookManager.addShutdownHook(ShutdownHookManager.SPARK_CONTEXT_SHUTDOWN_PRIORITY + 1)(() => atExit())
      report()
      reachResourceManager()
      step = "UPLOADING"
      Background.run(while (!settled.await(ReportMs, TimeUnit.MILLISECONDS)) report())
      val sc = new WatchedContext(conf, unfinished => context = Some(unfinished))
      while (!hasConnected) {
        if (sc.isStopped) throw new SparkException("The application ended before its ApplicationMaster connected")
        Thread.sleep(PollMs)
      }
      isUp = true
      sc
    } finally settled.countDown()

  /** Spark's own client tries for a quarter of an hour, which suits an application that is already running. */
  private def impatientClient(): YarnClient = {
    val settings = new YarnConfiguration(hadoop)
    settings.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, if (HAUtil.isHAEnabled(hadoop)) 20000 else 2000)
    settings.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1000)
    settings.setInt("ipc.client.connect.max.retries", 0)
    settings.setInt("ipc.client.connect.max.retries.on.timeouts", 0)
    settings.setBoolean(YarnConfiguration.TIMELINE_SERVICE_ENABLED, false)
    val client = YarnClient.createYarnClient()
    client.init(settings)
    client.start()
    client
  }

  private def reachResourceManager(): Unit =
    try yarn.getYarnClusterMetrics
    catch {
      case error @ (_: SocketException | _: SocketTimeoutException | _: UnknownHostException) =>
        step = "UNREACHABLE"
        throw error
    }

  private def resourceManagers: Seq[String] =
    if (!HAUtil.isHAEnabled(hadoop)) Seq(hadoop.get(YarnConfiguration.RM_ADDRESS))
    else
      hadoop.getTrimmedStrings(YarnConfiguration.RM_HA_IDS).toSeq.map { id =>
        hadoop.get(s"${YarnConfiguration.RM_ADDRESS}.$id", hadoop.get(s"${YarnConfiguration.RM_HOSTNAME}.$id", id))
      }

  private def report(): Unit = {
    val found = id.flatMap(id => Try(yarn.getApplicationReport(id)).toOption)
    DriverLink.sendNow(
      Frame.of(
        "yarn",
        "state" -> found.fold(step)(_.getYarnApplicationState.name),
        "resourceManagers" -> resourceManagers,
        "id" -> id.map(_.toString),
        "queue" -> found.flatMap(each => Option(each.getQueue)),
        "diagnostics" -> found.flatMap(each => Option(each.getDiagnostics)),
        "driver" -> context.flatMap(sc => Option(sc.env)).flatMap(env => Option(env.rpcEnv.address)).map(_.hostPort),
        "hasConnected" -> hasConnected
      )
    )
  }

  private def atExit(): Unit = {
    if (!isUp || context.exists(_.isStopped)) report()
    if (!isUp) withdraw()
  }

  private def withdraw(): Unit = {
    // Else it would go on to upload and submit. Hadoop's client swallows some interrupts.
    for (_ <- 1 to InterruptAttempts if !settled.await(PollMs, TimeUnit.MILLISECONDS)) starter.interrupt()
    for (each <- id) Try(yarn.killApplication(each, "The rdd-ts driver left before the application had started."))
    if (!conf.getBoolean("spark.yarn.preserve.staging.files", false))
      for (folder <- client.flatMap(field[Path](_, "stagingDirPath"))) folder.getFileSystem(hadoop).delete(folder, true)
  }

  private def backend = context.flatMap(sc => Option(sc.schedulerBackend))
  private def client = backend.flatMap(field[AnyRef](_, "client"))
  private def id = client.flatMap(field[ApplicationId](_, "appId"))
  /** Where a Spark has no such field, the application is taken to be connected. */
  private def hasConnected = backend.exists(field[Option[_]](_, "amEndpoint").forall(_.isDefined))

  /** Spark keeps these to itself until the application runs. Scala puts the class's name before some fields'. */
  private def field[T](owner: AnyRef, name: String): Option[T] =
    Iterator
      .iterate[Class[_]](owner.getClass)(_.getSuperclass)
      .takeWhile(_ != null)
      .flatMap(_.getDeclaredFields.iterator)
      .find(each => each.getName == name || each.getName.endsWith("$$" + name))
      .flatMap { each =>
        each.setAccessible(true)
        Option(each.get(owner).asInstanceOf[T])
      }
}

/** A context that shows itself while its constructor still runs, which on YARN may be for hours. */
private final class WatchedContext(settings: SparkConf, watch: SparkContext => Unit) extends SparkContext(settings) {
  override private[spark] def createSparkEnv(conf: SparkConf, isLocal: Boolean, bus: LiveListenerBus): SparkEnv = {
    watch(this)
    super.createSparkEnv(conf, isLocal, bus)
  }
}
