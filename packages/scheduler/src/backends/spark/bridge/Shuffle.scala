package org.apache.spark.rddts

import java.io.{DataInputStream, DataOutputStream, InputStream, OutputStream}
import java.nio.ByteBuffer

import scala.reflect.ClassTag

import org.apache.spark.Partitioner
import org.apache.spark.rdd.{RDD, ShuffledRDD}
import org.apache.spark.serializer._

/** Encoded records, which the JVM never looks into: the `sequence`th block of the partition `mapper`. */
final class Block(val reducer: Int, val mapper: Int, val sequence: Int, val bytes: Array[Byte])

object Shuffle {
  def apply(blocks: RDD[(Int, Block)], reducers: Int): RDD[(Int, Block)] =
    new ShuffledRDD[Int, Block, Block](blocks, new ByReducer(reducers)).setSerializer(new BlockSerializer)

  /** Spark delivers map outputs as they arrive. In map order, a recomputed partition is the same partition. */
  def inMapOrder(blocks: Iterator[Block], spool: Spool): Input = {
    val placed = blocks.map(block => ((block.mapper.toLong << 32) | block.sequence, spool.add(block.bytes)))
    Spool.input(placed.toVector.sortBy(_._1).map(_._2))
  }
}

private final class ByReducer(val numPartitions: Int) extends Partitioner {
  override def getPartition(key: Any): Int = key.asInstanceOf[Int]
}

/** Writes a block as three integers and its bytes. The key is not written: the reader knows its own partition. */
private final class BlockSerializer extends Serializer with Serializable {
  /** Lets Spark sort and merge map output without reading it back. */
  override def supportsRelocationOfSerializedObjects: Boolean = true

  override def newInstance(): SerializerInstance = new SerializerInstance {
    override def serializeStream(stream: OutputStream): SerializationStream = new SerializationStream {
      private val out = new DataOutputStream(stream)
      override def writeKey[T: ClassTag](key: T): SerializationStream = this
      override def writeObject[T: ClassTag](value: T): SerializationStream = {
        val block = value.asInstanceOf[Block]
        out.write(ByteBuffer.allocate(12).putInt(block.mapper).putInt(block.sequence).putInt(block.bytes.length).array)
        out.write(block.bytes)
        this
      }
      override def flush(): Unit = out.flush()
      override def close(): Unit = out.close()
    }

    override def deserializeStream(stream: InputStream): DeserializationStream = new DeserializationStream {
      private val in = new DataInputStream(stream)
      override def readKey[T: ClassTag](): T = 0.asInstanceOf[T]
      override def readObject[T: ClassTag](): T = {
        val mapper = in.readInt()
        // Spark takes an EOFException for the end of the stream, which within a block would lose records.
        try {
          val block = new Block(0, mapper, in.readInt(), new Array[Byte](in.readInt()))
          in.readFully(block.bytes)
          block.asInstanceOf[T]
        } catch { case cut: java.io.EOFException => throw new java.io.IOException("A shuffle block is cut short", cut) }
      }
      override def close(): Unit = in.close()
    }

    override def serialize[T: ClassTag](value: T): ByteBuffer = streamsOnly
    override def deserialize[T: ClassTag](bytes: ByteBuffer): T = streamsOnly
    override def deserialize[T: ClassTag](bytes: ByteBuffer, loader: ClassLoader): T = streamsOnly
    private def streamsOnly: Nothing = throw new UnsupportedOperationException("A shuffle uses only streams")
  }
}
