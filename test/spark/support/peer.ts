import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { START_TIMEOUT_MS, TEST_CONF } from "./cluster.js";

/** Runs all requests in one JVM, and gives an answer for each. */
export async function askSpark(home: string, folder: string, requests: object[]) {
  const [asked, answered] = [join(folder, "requests.json"), join(folder, "answers.json")];
  writeFileSync(asked, JSON.stringify(requests));
  const conf = {
    ...TEST_CONF,
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.log.level": "OFF",
    "spark.sql.datetime.java8API.enabled": true,
    "spark.sql.session.timeZone": "Europe/Berlin",
    "spark.sql.codegen.wholeStage": false,
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
  };
  const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";
  const args = [
    ...conf["spark.driver.extraJavaOptions"].split(" "),
    ...Object.entries(conf).map(([name, value]) => `-D${name}=${value}`),
    "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
    ...["-cp", join(home, "jars", "*")],
    fileURLToPath(new URL("SparkPeer.java", import.meta.url)),
  ];
  await promisify(execFile)(java, [...args, asked, answered], { cwd: folder, timeout: START_TIMEOUT_MS });
  return JSON.parse(readFileSync(answered, "utf8"));
}
