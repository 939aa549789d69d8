package org.apache.spark.rddts

import scala.collection.mutable
import scala.reflect.ClassTag

import org.apache.spark._
import org.apache.spark.rdd.{RDD, ShuffledRDD}
import org.apache.spark.storage.StorageLevel

/** What every partition of one dataset runs. */
final case class Program(dataset: Int, code: Int, resources: Map[Int, Parcel], settings: NodeSettings)

/** `sources` has, for each of the partitions that it reads, the index of the parent RDD. */
final class NodePartition(
    val index: Int,
    sources: Array[Int],
    val parents: Parents[Partition],
    val payload: Parcel,
    @transient val locations: Seq[String]
) extends Partition
    with Derived {
  def inputs: Vector[(Int, Partition)] = sources.toVector.zip(parents.all)
}

/** The blocks of one input partition, which can be read more than once. */
final case class Input(bytes: Long, open: () => Iterator[Array[Byte]])

/** It reaches its RDD only through `parents`, which know how to be serialised. */
final class TableDependency(parents: Parents[RDD[_]], parent: Int, @transient private val table: Seq[NodePartition])
    extends NarrowDependency[Any](null) {
  override def rdd: RDD[Any] = parents(parent).asInstanceOf[RDD[Any]]
  override def getParents(partition: Int): Seq[Int] =
    table(partition).inputs.collect { case (`parent`, input) => input.index }
}

/** A compute dataset: a Node process makes each partition from the partitions that a table names. */
final class NodeRDD[T: ClassTag](
    sc: SparkContext,
    private var program: Program,
    var parents: Parents[RDD[_]],
    @transient private var table: Seq[NodePartition],
    convert: Block => T
) extends RDD[T](sc, NodeRDD.dependencies(parents, table))
    with Derived {

  override protected def getPartitions: Array[Partition] = table.toArray

  /** Where there are none, Spark goes on to the parents. */
  override protected def getPreferredLocations(split: Partition): Seq[String] =
    split.asInstanceOf[NodePartition].locations

  /** Once it is checkpointed, tasks must not carry its lineage, whose broadcasts may be destroyed. */
  override protected def clearDependencies(): Unit = {
    super.clearDependencies()
    program = null
    parents = new Parents(Vector.empty)
    table = null
  }

  /** Inputs are complete before a process is taken, so a task needs one at a time however deep its lineage is. */
  override def compute(split: Partition, task: TaskContext): Iterator[T] = {
    val partition = split.asInstanceOf[NodePartition]
    val spool = new Spool
    task.addTaskCompletionListener[Unit](_ => spool.close())
    val known = mutable.Map[(Int, Int), Input]()
    val inputs = Recursion.deeper(task) {
      partition.inputs.map { case (parent, input) =>
        known.getOrElseUpdate((parent, input.index), prepare(parents(parent), input, task, spool))
      }
    }
    new Computation(program, partition, inputs, task, () => spool.close()).map(convert)
  }

  private def prepare(parent: RDD[_], partition: Partition, task: TaskContext, spool: Spool): Input = {
    def read[U](): Iterator[U] = parent.iterator(partition, task).asInstanceOf[Iterator[U]]
    if (parent.isInstanceOf[ShuffledRDD[_, _, _]]) Shuffle.inMapOrder(read[(Int, Block)]().map(_._2), spool)
    else if (parent.getStorageLevel == StorageLevel.NONE) Spool.input(read[Array[Byte]]().map(spool.add).toVector)
    else Input(read[Array[Byte]]().map(_.length.toLong).sum, () => read[Array[Byte]]())
  }
}

object NodeRDD {
  private def dependencies(parents: Parents[RDD[_]], table: Seq[NodePartition]): Seq[Dependency[_]] =
    parents.all.indices.map(parent => new TableDependency(parents, parent, table)).toList
}
