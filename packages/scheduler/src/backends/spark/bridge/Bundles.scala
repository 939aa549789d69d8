package org.apache.spark.rddts

import java.io.{BufferedInputStream, DataInputStream, File, FileInputStream}
import java.nio.file.{Files, Path, Paths, StandardOpenOption}

import com.fasterxml.jackson.databind.JsonNode
import org.apache.spark.{SparkConf, SparkFiles}

/** Unpacks the files that the driver sent (spark/bundles.ts) into one folder, which grows as jobs import more. */
object Bundles {
  private val CachedFiles = "spark.yarn.dist.files"
  private lazy val folder: Path =
    Files.createTempDirectory(Paths.get(SparkFiles.getRootDirectory()), "rdd-ts-").toRealPath()
  private var unpacked = 0

  /** Adds our files to YARN's distributed cache. Only here is the user's list whole, with `spark.files` merged into it. */
  def distribute(conf: SparkConf, settings: JsonNode): SparkConf = {
    // Spark splits the list at commas.
    val ours = Json.items(settings.get("cached")).map(path => new File(path.asText).toURI.toString.replace(",", "%2C"))
    if (ours.isEmpty) conf else conf.set(CachedFiles, (conf.getOption(CachedFiles).toVector ++ ours).mkString(","))
  }

  /** YARN links its cached files into the executor's folder, which is where Spark puts those that it fetches. */
  def unpack(count: Int): File = synchronized {
    while (unpacked < count) {
      val bundle = new FileInputStream(SparkFiles.get(s"rdd-ts-bundle-$unpacked"))
      val in = new DataInputStream(new BufferedInputStream(bundle, 1 << 16))
      try Iterator.continually(Frame.read(in)).takeWhile(_.isDefined).flatten.foreach(create)
      finally in.close()
      unpacked += 1
    }
    folder.toFile
  }

  private def create(entry: Frame): Unit = {
    val path = folder.resolve(entry.text("path"))
    def vacant: Path = {
      Files.createDirectories(path.getParent)
      Files.deleteIfExists(path)
      path
    }
    entry.kind match {
      case "folder" => Files.createDirectories(path)
      case "link" => Files.createSymbolicLink(vacant, Paths.get(entry.text("target")))
      case "file" => Files.createFile(vacant).toFile.setExecutable(entry.message.path("executable").asBoolean)
      case "piece" => Files.write(path, entry.body, StandardOpenOption.APPEND)
    }
  }
}
