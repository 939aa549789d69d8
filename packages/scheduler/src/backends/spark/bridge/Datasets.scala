package org.apache.spark.rddts

import scala.collection.concurrent.TrieMap
import scala.collection.mutable
import scala.reflect.ClassTag

import org.apache.spark.{ShuffleDependency, SparkContext}
import org.apache.spark.broadcast.Broadcast
import org.apache.spark.rdd.{RDD, ShuffledRDD}
import org.apache.spark.storage.StorageLevel

/** Bytes that tasks need. A few travel with the task; many are broadcast. */
final class Parcel(sc: SparkContext, content: Array[Byte]) extends Serializable {
  @volatile private var inline = content
  @volatile var broadcast: Option[Broadcast[Array[Byte]]] = None
  if (content.length > (64 << 10)) {
    broadcast = Some(sc.broadcast(content))
    inline = null
  }

  def bytes: Array[Byte] = broadcast.fold(inline)(_.value)
  def isEmpty: Boolean = broadcast.isEmpty && inline.isEmpty

  /** A stage that is running may still need the broadcast, so it is left for Spark to collect. */
  def empty(): Unit = {
    inline = Array.emptyByteArray
    broadcast = None
  }
}

/** The RDDs and resources that the driver has defined and not yet released. */
final class Datasets(sc: SparkContext, settings: NodeSettings) {
  private val rdds = mutable.Map[Int, (RDD[_], Seq[Parcel])]()
  private val resources = mutable.Map[Int, Parcel]()
  /** Of the dataset that is defined next. */
  private var payloads = Vector[Parcel]()

  def addResource(id: Int, bytes: Array[Byte]): Unit = resources(id) = new Parcel(sc, bytes)
  def evictResource(id: Int): Unit = resources.get(id).flatMap(_.broadcast).foreach(_.unpersist())
  def emptyResource(id: Int): Unit = resources.get(id).foreach(_.empty())
  def releaseResource(id: Int): Unit = resources.remove(id).flatMap(_.broadcast).foreach(_.destroy())
  def addPayload(bytes: Array[Byte]): Unit = payloads :+= new Parcel(sc, bytes)
  def blocksOf(id: Int): RDD[Array[Byte]] = rdds(id)._1.asInstanceOf[RDD[Array[Byte]]]

  def define(command: Frame): Unit = {
    val needed = command.list("resources").map(id => id.asInt -> resources(id.asInt)).toMap
    val program = Program(command.int("id"), command.int("code"), needed, settings)
    val parents = new Parents[RDD[_]](command.list("parents").map(id => rdds(id.asInt)._1))
    val partitions = command.list("inputs").zipWithIndex.map { case (row, index) =>
      val inputs = Json.items(row).map { input =>
        val parent = input.get(0).asInt
        (parent, parents(parent).partitions(input.get(1).asInt))
      }
      val locations = Json.items(command.message.path("locations").path(index)).map(_.asText)
      new NodePartition(index, inputs.map(_._1).toArray, new Parents(inputs.map(_._2)), payloads(index), locations)
    }
    def compute[T: ClassTag](convert: Block => T): RDD[T] = {
      val rdd = new NodeRDD(sc, program, parents, partitions, convert).setName(command.text("name"))
      Datasets.byRdd.put(rdd.id, program.dataset)
      rdd
    }
    val rdd =
      if (command.message.has("reducers")) Shuffle(compute(block => (block.reducer, block)), command.int("reducers"))
      else compute(_.bytes)
    // A partition that stayed half in its Node process would hold that process, so all levels may use the disk.
    if (command.text("storage") == "DISK_ONLY") rdd.persist(StorageLevel.DISK_ONLY)
    else if (command.message.has("storage")) rdd.persist(StorageLevel.MEMORY_AND_DISK)
    rdds(program.dataset) = (rdd, payloads)
    payloads = Vector()
  }

  def unpersist(id: Int): Unit =
    for ((rdd, _) <- rdds.get(id) if rdd.getStorageLevel != StorageLevel.NONE) rdd.unpersist()

  /** Cuts the lineage of a dataset whose partitions are all stored. */
  def detach(id: Int): Unit = rdds(id)._1.localCheckpoint().doCheckpoint()

  /** Forgets a dataset that a job may still be using. Spark frees the rest when its RDD is collected. */
  def abandon(id: Int): Unit = {
    unpersist(id)
    remove(id)
  }

  def release(id: Int): Unit = {
    unpersist(id)
    for ((rdd, payloads) <- remove(id)) {
      payloads.flatMap(_.broadcast).foreach(_.destroy())
      for (cleaner <- sc.cleaner if rdd.isInstanceOf[ShuffledRDD[_, _, _]])
        cleaner.doCleanupShuffle(rdd.dependencies.head.asInstanceOf[ShuffleDependency[_, _, _]].shuffleId, false)
    }
  }

  private def remove(id: Int): Option[(RDD[_], Seq[Parcel])] = {
    for ((rdd, _) <- rdds.get(id))
      Datasets.byRdd.remove(if (rdd.isInstanceOf[ShuffledRDD[_, _, _]]) rdd.dependencies.head.rdd.id else rdd.id)
    rdds.remove(id)
  }
}

object Datasets {
  /** The dataset that each `NodeRDD` computes, by the RDD's id. Spark's listener thread reads it. */
  val byRdd: TrieMap[Int, Int] = TrieMap()
}
