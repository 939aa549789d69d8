import { paginateListObjectsV2, S3 } from "@aws-sdk/client-s3";
import { afterAll, beforeAll, beforeEach, describe, test } from "vitest";
import { type MinioServer, startMinio } from "./minio.js";
import { type S3Proxy, startProxy } from "./s3-proxy.js";

/** A bucket as a test sees it: through the SDK, and not through the proxy or our own client. */
export class TestBucket {
  readonly url: string;

  constructor(
    readonly client: S3,
    readonly name: string,
  ) {
    this.url = `s3://${name}`;
  }

  async write(objects: Record<string, string | Uint8Array>) {
    const entries = Object.entries(objects).values();
    const writeSome = async () => {
      for (const [Key, body] of entries)
        await this.client.putObject({ Bucket: this.name, Key, Body: Buffer.from(body) });
    };
    await Promise.all(Array.from({ length: 8 }, writeSome));
  }

  /** Makes many empty objects in one request: MinIO unpacks a tar archive, here of bare headers. */
  async touchAll(keys: string[]) {
    const headers = keys.map((key) => {
      const header = Buffer.alloc(512);
      header.write(key);
      header.write(`${" ".repeat(8)}0`, 148);
      header.write(`${header.reduce((sum, byte) => sum + byte).toString(8)}\0`, 148);
      return header;
    });
    const Body = Buffer.concat([...headers, Buffer.alloc(1024)]);
    const Metadata = { "snowball-auto-extract": "true" };
    await this.client.putObject({ Bucket: this.name, Key: "all.tar", Body, Metadata });
  }

  async read(Key: string) {
    const { Body } = await this.client.getObject({ Bucket: this.name, Key });
    return Buffer.from((await Body?.transformToByteArray()) ?? []);
  }

  async remove(Key: string) {
    await this.client.deleteObject({ Bucket: this.name, Key });
  }

  /** In order. */
  async keys(Prefix = "") {
    const keys: string[] = [];
    for await (const page of paginateListObjectsV2({ client: this.client }, { Bucket: this.name, Prefix }))
      keys.push(...(page.Contents ?? []).map(({ Key }) => Key as string));
    return keys.sort();
  }

  /** The keys of its pending uploads. */
  async uploads() {
    const { Uploads = [] } = await this.client.listMultipartUploads({ Bucket: this.name });
    return Uploads.map(({ Key }) => Key as string).sort();
  }
}

export interface TestStore {
  minio: MinioServer;
  /** Where `AWS_ENDPOINT_URL` points. It is reset before each test. */
  proxy: S3Proxy;
  /** Makes a new bucket with these objects. */
  bucket(objects?: Record<string, string | Uint8Array>): Promise<TestBucket>;
}

const isSetting = (name: string) => /^(AWS_|RDD_TS_S3_)/.test(name);

/** Replaces this process's AWS settings, and gives a function that restores them. Executors keep those they start with. */
export function setAwsEnvironment(env: Record<string, string | undefined>) {
  const earlier = Object.fromEntries(Object.entries(process.env).filter(([name]) => isSetting(name)));
  for (const name of Object.keys(earlier)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  return (): void => void setAwsEnvironment(earlier);
}

export function useStore(home: string): TestStore {
  let client: S3;
  let restore: (() => void) | undefined;
  let buckets = 0;
  const store = {
    async bucket(objects = {}) {
      const bucket = new TestBucket(client, `bucket-${++buckets}`);
      await client.createBucket({ Bucket: bucket.name });
      await bucket.write(objects);
      return bucket;
    },
  } as TestStore;
  beforeAll(async () => {
    store.minio = await startMinio(home);
    store.proxy = await startProxy(store.minio.endpoint);
    const { endpoint, credentials, env } = store.minio;
    restore = setAwsEnvironment({ ...env, AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true" });
    client = new S3({ endpoint, credentials: { ...credentials }, region: "us-east-1", forcePathStyle: true });
    setAwsEnvironment({ ...env, AWS_ENDPOINT_URL: store.proxy.endpoint });
  });
  beforeEach(() => store.proxy.reset());
  afterAll(async () => {
    restore?.();
    client?.destroy();
    await store.proxy?.stop();
    await store.minio?.stop();
  });
  return store;
}

/** Tests with a MinIO server of their own, which the environment leads to. Without one they are skipped aloud, or in CI fail. */
export function describeS3(title: string, body: (store: TestStore) => void) {
  const home = process.env.MINIO_HOME;
  const reason = 'MINIO_HOME is not set. To install MinIO: eval "$(.ci/install-minio)"';
  if (home) {
    describe(title, () => body(useStore(home)));
  } else if (process.env.RDD_TS_REQUIRE_MINIO === "1") {
    test(title, () => Promise.reject(new Error(reason)));
  } else {
    process.stderr.write(`Skipped the tests of "${title}": ${reason}\n`);
    test.skip(title);
  }
}
