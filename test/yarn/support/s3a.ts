import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { beforeAll } from "vitest";
import { useStore } from "../../support/s3.js";

/** The folder that one of the installers in .ci has filled. */
function installed(script: string, variable: string) {
  const path = fileURLToPath(new URL(`../../../.ci/${script}`, import.meta.url));
  const command = `set -e; exports=$("$0"); eval "$exports"; printf %s "$${variable}"`;
  return process.env[variable] ?? execFileSync("bash", ["-c", command, path], { encoding: "utf8" });
}

/** A MinIO server behind its proxy. Once that has started, `sparkConf` has Hadoop's connector, and leads it there. */
export function useS3a(given = {}) {
  const store = useStore(installed("install-minio", "MINIO_HOME"));
  const jars = `${installed("install-s3a", "S3A_JARS")}/*`;
  const sparkConf = { "spark.driver.extraClassPath": jars, "spark.executor.extraClassPath": jars, ...given };
  beforeAll(() => {
    const settings = {
      endpoint: store.proxy.endpoint,
      "endpoint.region": "us-east-1",
      "path.style.access": true,
      "aws.credentials.provider": "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
      "access.key": store.minio.credentials.accessKeyId,
      "secret.key": store.minio.credentials.secretAccessKey,
    };
    for (const [name, value] of Object.entries(settings)) sparkConf[`spark.hadoop.fs.s3a.${name}`] = value;
  });
  return { store, sparkConf };
}
