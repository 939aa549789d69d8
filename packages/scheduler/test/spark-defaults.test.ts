import { expect, test } from "vitest";
import { parseSparkDefaults } from "../src/backends/spark/spark-defaults.js";

test.each([
  [
    "spark.a 1\nspark.b=2\r\n  spark.c : 3 4 \nspark.a\t5",
    { "spark.a": "5", "spark.b": "2", "spark.c": "3 4" },
  ],
  ["# spark.a 1 \\\nspark.b 2 # 3\n ! spark.c 4\nother 5", { "spark.b": "2 # 3" }],
  ["spark.a 1,\\\r\n   2\nspark.b C:\\\\\nspark.c", { "spark.a": "1,2", "spark.b": "C:\\", "spark.c": "" }],
  ["spark.a \\r\\n\\n\nspark.b \\u00e9\\t\\=\\t", { "spark.a": "\r\n\n", "spark.b": "é\t=" }],
])("spark-defaults.conf is read as Spark reads it: %j", (text, properties) => {
  expect(parseSparkDefaults(text)).toEqual(properties);
});
