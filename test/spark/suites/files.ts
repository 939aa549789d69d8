import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { testContext, testFile, upTo } from "../../../packages/core/test/support/context.js";
import type { Shared } from "../support/cluster.js";

/** Hadoop's local file system keeps a checksum beside each file. */
const namesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.endsWith(".crc"))
    .sort();

export function fileSuite(shared: Shared) {
  describe.each(["viewfs", "shared"])("on a %s file system", (kind) => {
    /** A new folder: its path for the program, and on this machine. */
    function folder(name: string) {
      const local = join(shared.mount, `${kind} ${name}`);
      mkdirSync(local);
      return { local, path: kind === "viewfs" ? `viewfs://test/data/${kind} ${name}` : local };
    }

    test("splits are the local engine's", async () => {
      const { local, path } = folder("splits");
      for (const name of ["b.txt", "a.txt", "_hidden.txt", "other.log"])
        writeFileSync(
          join(local, name),
          upTo(20_000)
            .map((n) => `${name} é ${n}`)
            .join("\r\n"),
        );
      const read = (sc, base) => sc.hadoopFile(`${base}/*.txt`, 5).glom().collect();
      expect(await read(shared.sc, path)).toEqual(await read(testContext(), local));
      await expect(shared.sc.textFile(`${path}/missing`).count()).rejects.toThrow(/does not exist/);
    });

    test("what is saved reads back", async () => {
      const { sc } = shared;
      const { local, path } = folder("formats");
      const rows = upTo(3000).map((n) => ({ id: `${n}`, text: "a,\n".repeat(n % 500) }));
      const rdd = sc.parallelize(rows, 2);
      await Promise.all([
        rdd.saveAsJsonFile(`${path}/json`, { compression: "gzip" }),
        rdd.saveAsCsvFile(`${path}/csv`),
        rdd.saveAsObjectFile(`${path}/object`),
      ]);
      expect(namesIn(local)).toEqual(["csv", "json", "object"]);
      expect(namesIn(join(local, "json"))).toEqual(["_SUCCESS", "part-00000.gz", "part-00001.gz"]);
      expect(await sc.jsonFile(`${path}/json`).collect()).toEqual(rows);
      expect(await sc.csvFile(`${path}/csv`, 4).collect()).toEqual(rows);
      expect(await sc.objectFile(`${path}/object`, 4).collect()).toEqual(rows);
    });

    test("a directory is replaced whole or not at all", async () => {
      const { sc } = shared;
      const { local, path } = folder("atomic");
      const [out, overwrite] = [`${path}/out`, { overwrite: true }];
      await sc.range(0, 3, 1, 3).saveAsTextFile(out);
      await expect(sc.range(1).saveAsTextFile(out)).rejects.toThrow(/already exists/);
      await expect(sc.textFile(out).saveAsTextFile(out, overwrite)).rejects.toThrow(/the job reads/);
      const failing = sc.range(0, 2, 1, 2).map((n) => n || JSON.parse("{"));
      await expect(failing.saveAsTextFile(out, overwrite)).rejects.toThrow(/SyntaxError/);
      expect(await sc.wholeTextFiles(out).values().collect()).toEqual(["0\n", "1\n", "2\n"]);
      await sc.range(7, 8, 1, 1).saveAsTextFile(out, overwrite);
      expect([namesIn(local), namesIn(join(local, "out"))]).toEqual([["out"], ["_SUCCESS", "part-00000"]]);
      expect(readFileSync(join(local, "out/part-00000"), "utf8")).toBe("7\n");
    });
  });

  test("a scheme without a connector is explained", async () => {
    await expect(shared.sc.textFile("nosuch://bucket/a").count()).rejects.toThrow(
      /nosuch:.*spark\.jars\.packages/,
    );
  });

  test("a local file that a worker cannot see is explained", async () => {
    const file = testFile("a.txt", "a\n");
    const lines = shared.sc.textFile(file, 1);
    await lines.getNumPartitions();
    rmSync(file);
    await expect(lines.count()).rejects.toThrow(/cannot see .*a\.txt.*every worker mounts/);
  });
}
