import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { testContext } from "../../../packages/core/test/support/context.js";
import { fillQueue, trackedApplications } from "../support/applications.js";

async function failsWith(sparkConf: object, message: RegExp) {
  const { options, leaveNothing } = await trackedApplications(sparkConf);
  const error = await testContext(options)
    .range(3)
    .count()
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "SparkError", message: expect.stringMatching(message) });
  await leaveNothing();
}

test("a ResourceManager that does not answer is named, without waiting for the time-out", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `127.0.0.1:${server.address().port}`;
  await once(server.close(), "close");
  await failsWith(
    { "spark.hadoop.yarn.resourcemanager.address": address },
    new RegExp(`^YARN's ResourceManager at ${address} does not answer\\. Check`),
  );
});

test("an unknown queue is refused", async () => {
  await failsWith({ "spark.yarn.queue": "nightly" }, /^YARN refused .*--queue.*unknown queue: nightly/s);
});

test("an application that waits in a busy queue for too long is withdrawn", async () => {
  await failsWith(
    { ...(await fillQueue()), "spark.rdd-ts.masterTimeout": 30 },
    /^YARN did not start application_\w+ within 30 seconds: .* queue root.default.*YARN says: .*limit.*masterTimeout/s,
  );
});

test("an ApplicationMaster that cannot reach the driver tells which address it tried", async () => {
  await failsWith(
    { "spark.driver.bindAddress": "127.0.0.1", "spark.driver.host": "127.0.0.2" },
    /^The ApplicationMaster of \w+ could not reach this machine at 127\.0\.0\.2:\d+\. Set spark.driver.host/,
  );
});
