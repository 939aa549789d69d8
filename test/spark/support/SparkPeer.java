import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.time.Instant;
import java.util.*;
import java.util.concurrent.*;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.spark.TaskContext$;
import org.apache.spark.rdd.HadoopRDD$;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.*;
import org.apache.spark.sql.execution.PartitionedFileUtil;
import org.apache.spark.sql.execution.datasources.*;
import org.apache.spark.sql.types.*;
import scala.jdk.javaapi.CollectionConverters;

/** Has Spark SQL read, write and query the tables that a file of requests names. Values come and go as in peers/tables.ts. */
public class SparkPeer {
  static final ObjectMapper JSON = new ObjectMapper();

  public static void main(String[] args) throws Exception {
    SparkSession spark = SparkSession.builder().master("local[2]").getOrCreate();
    // Planning a tiny query takes longer than running it, so several are planned at once.
    ExecutorService pool = Executors.newFixedThreadPool(3);
    List<Future<Object>> pending = new ArrayList<>();
    for (JsonNode request : JSON.readTree(new File(args[0]))) pending.add(pool.submit(() -> answer(spark, request)));
    List<Object> answers = new ArrayList<>();
    for (Future<Object> each : pending) answers.add(each.get());
    JSON.writeValue(new File(args[1]), answers);
    System.exit(0);
  }

  static Object answer(SparkSession spark, JsonNode request) {
    try {
      if (request.has("script")) return script(spark.newSession(), request.get("script"));
      if (request.has("api")) return Hosts.ofSplits(spark, request);
      if (request.has("packs")) return Hosts.ofPacks(request);
      if (request.has("minPartitions")) return partitions(spark, request);
      if (request.has("sql"))
        return Map.of("rows", spark.sql(request.get("sql").asText()).collectAsList().stream().map(SparkPeer::encode).toList());
      String format = request.get("format").asText();
      String path = request.get("path").asText();
      Map<String, String> options = new HashMap<>();
      request.path("options").properties().forEach(each -> options.put(each.getKey(), each.getValue().asText()));
      StructType schema = StructType.fromDDL(request.get("schema").asText());
      if (request.has("rows")) {
        List<Row> rows = new ArrayList<>();
        for (JsonNode row : request.get("rows")) rows.add((Row) decode(row, schema));
        spark.createDataFrame(rows, schema).write().format(format).options(options).save(path);
        return Map.of();
      }
      Dataset<Row> table = spark.read().format(format).options(options).schema(schema).load(path);
      return Map.of("rows", table.collectAsList().stream().map(SparkPeer::encode).toList());
    } catch (Exception error) {
      return Map.of("error", error.toString());
    }
  }

  /** The records of each partition, for each value of minPartitions. They are computed here, since tasks are slow. */
  @SuppressWarnings({"rawtypes", "unchecked"})
  static Object partitions(SparkSession spark, JsonNode request) throws Exception {
    String path = request.get("path").asText();
    JobConf conf = new JobConf(spark.sparkContext().hadoopConfiguration());
    FileInputFormat.setInputPaths(conf, path);
    if (request.has("delimiter")) conf.set("textinputformat.record.delimiter", request.get("delimiter").asText());
    boolean isSequence = request.has("codec");
    if (isSequence) writeSequenceFile(conf, request);
    Class format = isSequence ? SequenceFileInputFormat.class : TextInputFormat.class;
    List<Object> answers = new ArrayList<>();
    for (JsonNode count : request.get("minPartitions")) {
      RDD<scala.Tuple2> rdd = spark.sparkContext().hadoopRDD(conf, format, LongWritable.class, Text.class, count.asInt());
      List<Object> partitions = new ArrayList<>();
      for (var partition : rdd.partitions()) {
        List<String> records = new ArrayList<>();
        for (var pairs = rdd.iterator(partition, TaskContext$.MODULE$.empty()); pairs.hasNext(); ) {
          scala.Tuple2 pair = pairs.next();
          records.add(pair._1() + "\t" + pair._2());
        }
        partitions.add(records);
      }
      answers.add(partitions);
    }
    return Map.of("path", path, "partitions", answers);
  }

  static void writeSequenceFile(JobConf conf, JsonNode request) throws Exception {
    conf.setInt("io.seqfile.compress.blocksize", 40_000);
    Class<?> codec = Class.forName("org.apache.hadoop.io.compress." + request.get("codec").asText() + "Codec");
    try (var writer = SequenceFile.createWriter(
        conf,
        SequenceFile.Writer.file(new Path(request.get("path").asText())),
        SequenceFile.Writer.keyClass(LongWritable.class),
        SequenceFile.Writer.valueClass(Text.class),
        SequenceFile.Writer.compression(
            SequenceFile.CompressionType.valueOf(request.get("compression").asText()),
            (CompressionCodec) ReflectionUtils.newInstance(codec, conf)))) {
      Random random = new Random(1);
      for (int i = 0; i < 1000; i++) {
        byte[] noise = new byte[random.nextInt(800)];
        random.nextBytes(noise);
        writer.append(new LongWritable(i), new Text(Base64.getEncoder().encodeToString(noise)));
      }
    }
  }

  /** Runs SQL statements, and gives the rows of the last. */
  static Object script(SparkSession session, JsonNode statements) {
    List<Row> rows = List.of();
    for (JsonNode statement : statements) rows = session.sql(statement.asText()).collectAsList();
    return Map.of("rows", rows.stream().map(SparkPeer::encode).toList());
  }

  static Object decode(JsonNode value, DataType type) {
    if (value.isNull()) return null;
    List<Object> items = new ArrayList<>();
    if (type instanceof StructType struct) {
      for (int i = 0; i < struct.size(); i++) items.add(decode(value.get(i), struct.fields()[i].dataType()));
      return RowFactory.create(items.toArray());
    }
    if (type instanceof ArrayType array) {
      for (JsonNode item : value) items.add(decode(item, array.elementType()));
      return items;
    }
    if (type instanceof DoubleType) return Double.valueOf(value.asText());
    if (type instanceof LongType) return Long.valueOf(value.asText());
    if (type instanceof BooleanType) return Boolean.valueOf(value.asText());
    if (type instanceof TimestampType) return Instant.parse(value.asText());
    return value.asText();
  }

  static Object encode(Object value) {
    if (value == null) return null;
    List<Object> items = new ArrayList<>();
    if (value instanceof Row row) {
      for (int i = 0; i < row.size(); i++) items.add(encode(row.get(i)));
    } else if (value instanceof scala.collection.Seq<?> list) {
      for (int i = 0; i < list.size(); i++) items.add(encode(list.apply(i)));
    } else {
      return value.toString();
    }
    return items;
  }
}

/** The hosts that Hadoop and Spark find for the files at a request's `path`, or for its made-up `files`. */
class Hosts {
  static final int MAX_TRIES = 5000;

  /**
   * Hadoop breaks ties by identity hash, and a NameNode shuffles replicas. So it is asked again until it has given each
   * split as `ours` has it, and the last answer for each is kept.
   */
  static Object ofSplits(SparkSession spark, JsonNode request) throws Exception {
    JobConf conf = new JobConf(spark.sparkContext().hadoopConfiguration());
    if (request.has("path")) FileInputFormat.setInputPaths(conf, request.get("path").asText());
    for (String bound : List.of("minSize", "maxSize"))
      if (request.has(bound)) conf.set("mapreduce.input.fileinputformat.split." + bound.toLowerCase(), request.get(bound).asText());
    Callable<List<JsonNode>> ask = request.get("api").asText().equals("old") ? oldApi(conf, request) : newApi(conf, request);
    List<JsonNode> kept = ask.call();
    JsonNode ours = request.get("ours");
    for (int tries = 0, i = 0; i < Math.min(kept.size(), ours.size()) && tries < MAX_TRIES; ) {
      if (kept.get(i).equals(ours.get(i))) i++;
      else {
        kept.set(i, ask.call().get(i));
        tries++;
      }
    }
    return Map.of("splits", kept);
  }

  static Callable<List<JsonNode>> oldApi(JobConf conf, JsonNode request) {
    TextInputFormat format = new TextInputFormat() {
      protected FileStatus[] listStatus(JobConf job) throws java.io.IOException {
        return request.has("files") ? madeUp(request).toArray(FileStatus[]::new) : super.listStatus(job);
      }
    };
    format.configure(conf);
    return () -> {
      List<JsonNode> splits = new ArrayList<>();
      for (InputSplit each : format.getSplits(conf, request.get("numSplits").asInt()))
        if (each instanceof FileSplit split)
          splits.add(describe(split.getPath(), split.getStart(), split.getLength(), split.getLocationInfo()));
      return splits;
    };
  }

  static Callable<List<JsonNode>> newApi(JobConf conf, JsonNode request) throws Exception {
    Job job = Job.getInstance(conf);
    var format = new org.apache.hadoop.mapreduce.lib.input.TextInputFormat() {
      protected List<FileStatus> listStatus(org.apache.hadoop.mapreduce.JobContext context) throws java.io.IOException {
        return request.has("files") ? madeUp(request) : super.listStatus(context);
      }
    };
    return () -> {
      List<JsonNode> splits = new ArrayList<>();
      for (var each : format.getSplits(job))
        if (each instanceof org.apache.hadoop.mapreduce.lib.input.FileSplit split)
          splits.add(describe(split.getPath(), split.getStart(), split.getLength(), split.getLocationInfo()));
      return splits;
    };
  }

  /** `locations` are those of Spark's `HadoopRDD`. The old API pads with null when a block names one host twice. */
  static JsonNode describe(Path path, long start, long length, SplitLocationInfo[] given) {
    SplitLocationInfo[] infos = given == null ? new SplitLocationInfo[0] : given;
    var named = Arrays.stream(infos).filter(info -> info.getLocation() != null).toList();
    return SparkPeer.JSON.valueToTree(Map.of(
        "path", path.toString(),
        "start", (int) start,
        "length", (int) length,
        "hosts", named.stream().map(SplitLocationInfo::getLocation).toList(),
        "cachedHosts", named.stream().filter(SplitLocationInfo::isInMemory).map(SplitLocationInfo::getLocation).toList(),
        "locations", CollectionConverters.asJava(HadoopRDD$.MODULE$.convertSplitLocationInfo(infos).get())));
  }

  /** Spark SQL's hosts for each partition of `packs`, and for each of its splits. */
  static Object ofPacks(JsonNode request) throws Exception {
    Map<String, FileStatus> files = new HashMap<>();
    for (FileStatus file : madeUp(request)) files.put(file.getPath().toString(), file);
    List<Object> packs = new ArrayList<>();
    for (JsonNode pack : request.get("packs")) {
      List<PartitionedFile> splits = new ArrayList<>();
      for (JsonNode split : pack) {
        var file = new FileStatusWithMetadata(files.get(split.get("path").asText()), scala.collection.immutable.Map$.MODULE$.empty());
        splits.add(PartitionedFileUtil.getPartitionedFile(file, file.getPath(), null, split.get("start").asLong(), split.get("length").asLong()));
      }
      packs.add(Map.of(
          "hosts", new FilePartition(0, splits.toArray(PartitionedFile[]::new)).preferredLocations(),
          "ofSplits", splits.stream().map(PartitionedFile::locations).toList()));
    }
    return Map.of("packs", packs);
  }

  static List<FileStatus> madeUp(JsonNode request) {
    List<FileStatus> files = new ArrayList<>();
    for (JsonNode file : request.get("files")) {
      List<BlockLocation> blocks = new ArrayList<>();
      for (JsonNode block : file.get("blockLocations"))
        blocks.add(new BlockLocation(
            texts(block, "names"), texts(block, "hosts"), texts(block, "cachedHosts"), texts(block, "topologyPaths"),
            block.get("offset").asLong(), block.get("length").asLong(), false));
      var status = new FileStatus(file.get("length").asLong(), false, 1, file.get("blockSize").asLong(), 0, new Path(file.get("path").asText()));
      files.add(new LocatedFileStatus(status, blocks.toArray(BlockLocation[]::new)));
    }
    return files;
  }

  static String[] texts(JsonNode block, String field) {
    return SparkPeer.JSON.convertValue(block.get(field), String[].class);
  }
}
