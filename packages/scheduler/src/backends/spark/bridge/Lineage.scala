package org.apache.spark.rddts

import java.io.{ObjectInputStream, ObjectOutputStream}
import java.util.{Collections, IdentityHashMap}
import java.util.concurrent.{ExecutionException, FutureTask}

import scala.collection.mutable

import org.apache.spark.TaskContext

// A lineage may be thousands deep, and a task's thread has an ordinary stack: a larger one would be given to every
// thread of the executor, and YARN counts them all. So a lineage is neither serialised nor computed on one stack.

/** An RDD or a partition that derives from others. */
trait Derived {
  def parents: Parents[_ <: AnyRef]
}

/** Java serialises by recursion. These write all their ancestors first, oldest first, so that none leads any deeper. */
final class Parents[T <: AnyRef](@transient private var items: Vector[T]) extends Serializable {
  def apply(index: Int): T = items(index)
  def all: Vector[T] = items

  private def writeObject(out: ObjectOutputStream): Unit = {
    val isOutermost = !Parents.isWriting.get
    Parents.isWriting.set(true)
    try {
      out.writeObject(if (isOutermost) Parents.oldestFirst(items) else Array.empty[AnyRef])
      out.writeObject(items.toArray[AnyRef])
    } finally Parents.isWriting.set(!isOutermost)
  }

  private def readObject(in: ObjectInputStream): Unit = {
    in.readObject()
    items = in.readObject().asInstanceOf[Array[AnyRef]].toVector.asInstanceOf[Vector[T]]
  }
}

object Parents {
  private val isWriting = ThreadLocal.withInitial[Boolean](() => false)

  private def oldestFirst(youngest: Seq[AnyRef]): Array[AnyRef] = {
    val seen = Collections.newSetFromMap(new IdentityHashMap[AnyRef, java.lang.Boolean])
    val ordered = mutable.ArrayBuffer[AnyRef]()
    var path = List[(Option[AnyRef], Iterator[AnyRef])]((None, youngest.iterator))
    while (path.nonEmpty) {
      val (child, parents) = path.head
      parents.find(seen.add) match {
        case Some(parent: Derived) => path ::= ((Some(parent), parent.parents.all.iterator))
        case Some(source) => ordered += source
        case None =>
          ordered ++= child
          path = path.tail
      }
    }
    ordered.toArray
  }
}

/** A task computes a partition's parents by recursion. It goes on in a new thread whenever a stack has had its share. */
object Recursion {
  private val LevelsPerThread = 64
  private val StackBytes = 1L << 20
  private val depth = ThreadLocal.withInitial[Int](() => 0)

  def deeper[T](task: TaskContext)(work: => T): T =
    if (depth.get == LevelsPerThread) onNewThread(task, () => work)
    else {
      depth.set(depth.get + 1)
      try work
      finally depth.set(depth.get - 1)
    }

  private def onNewThread[T](task: TaskContext, work: () => T): T = {
    val outcome = new FutureTask[T](() => {
      // Spark's locks on blocks, and its memory, belong to the thread's task.
      TaskContext.setTaskContext(task)
      work()
    })
    new Thread(null, outcome, "rdd-ts-lineage", StackBytes).start()
    try outcome.get()
    catch { case failure: ExecutionException => throw failure.getCause }
  }
}
