package org.apache.spark.rddts

import java.io.{ByteArrayOutputStream, DataInputStream, DataOutputStream, EOFException}

import com.fasterxml.jackson.databind.{JsonNode, ObjectMapper}

/** A message as JSON and a body of opaque bytes, as protocol/frames.ts describes. */
final case class Frame(message: JsonNode, body: Array[Byte] = Array.emptyByteArray) {
  def kind: String = text("type")
  def text(field: String): String = message.path(field).asText
  def int(field: String): Int = message.path(field).asInt
  def list(field: String): Vector[JsonNode] = Json.items(message.path(field))

  def write(out: DataOutputStream): Unit = {
    val json = Json.mapper.writeValueAsBytes(message)
    out.writeInt(json.length)
    out.writeInt(body.length)
    out.write(json)
    out.write(body)
  }

  def bytes: Array[Byte] = {
    val buffer = new ByteArrayOutputStream
    write(new DataOutputStream(buffer))
    buffer.toByteArray
  }
}

object Frame {
  def of(kind: String, fields: (String, Any)*): Frame = Frame(Json.obj(("type" -> kind) +: fields: _*))

  /** The next frame, or nothing at the end of the stream. */
  def read(in: DataInputStream): Option[Frame] =
    try {
      val json = new Array[Byte](in.readInt())
      val body = new Array[Byte](in.readInt())
      in.readFully(json)
      in.readFully(body)
      Some(Frame(Json.mapper.readTree(json), body))
    } catch { case _: EOFException => None }
}

object Json {
  val mapper = new ObjectMapper

  /** A field whose value is `None` is left out. */
  def obj(fields: (String, Any)*): JsonNode = {
    val node = mapper.createObjectNode()
    for ((name, value) <- fields if value != None) node.replace(name, of(value))
    node
  }

  def items(array: JsonNode): Vector[JsonNode] = Vector.tabulate(array.size)(i => array.get(i))

  private def of(value: Any): JsonNode = value match {
    case node: JsonNode => node
    case Some(present) => of(present)
    case text: String => mapper.getNodeFactory.textNode(text)
    case flag: Boolean => mapper.getNodeFactory.booleanNode(flag)
    case number: Number => mapper.getNodeFactory.numberNode(number.longValue)
    case values: Iterable[_] => values.foldLeft(mapper.createArrayNode())((array, each) => array.add(of(each)))
  }
}
