package org.apache.spark.rddts

import java.io._
import java.util.concurrent.{Executors, ExecutorService, LinkedBlockingQueue}

/**
 * The line to the Node driver: a socket pair that the bridge inherits as its standard input, and uses in both
 * directions. It has no address, so no other process can reach it, and nothing that Spark prints can corrupt it.
 */
object DriverLink {
  private val in = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16))
  private val out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.in), 1 << 16))
  /** Spark's own threads must not wait for a driver that is busy. */
  private val outbox = new LinkedBlockingQueue[Frame]

  Background.run {
    while (true) {
      val frame = outbox.take()
      out.synchronized {
        frame.write(out)
        if (outbox.isEmpty) out.flush()
      }
    }
  }

  def send(frame: Frame): Unit = outbox.put(frame)

  /** Ahead of the queue, for what must arrive although the bridge is exiting. The driver may have gone. */
  def sendNow(frame: Frame): Unit = out.synchronized {
    try {
      frame.write(out)
      out.flush()
    } catch { case _: IOException => }
  }

  /** The next command, or nothing once the driver has gone. */
  def receive(): Option[Frame] =
    try Frame.read(in)
    catch { case _: IOException => None }
}

object Background {
  private val threads: ExecutorService = Executors.newCachedThreadPool { (work: Runnable) =>
    val thread = new Thread(work, "rdd-ts")
    thread.setDaemon(true)
    thread
  }

  def run(work: => Unit): Unit = threads.execute(() => work)
}
