// The folders that the laws ask for, on HDFS and behind s3a://.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LawFolder } from "../../../packages/core/test/laws/file-system-laws.js";
import type { SavingFolder } from "../../../packages/core/test/laws/saving-laws.js";
import { testFolder } from "../../../packages/core/test/support/context.js";
import type { TestBucket } from "../../support/s3.js";
import type { WebHdfs } from "../../support/web-hdfs.js";

export interface Place {
  folder(): Promise<LawFolder>;
  savingFolder: SavingFolder;
}

interface Files {
  write(path: string, content: string | Uint8Array): Promise<void>;
  read(path: string): Promise<Buffer>;
  /** The files at any depth, by their paths from the folder. */
  filesIn(folder: string): Promise<string[]>;
  names(folder: string): Promise<string[]>;
}

/** `urlOf` spells a path of `files` for a program. */
function place(files: Files, urlOf: (path: string) => string): Place {
  return {
    async folder() {
      const id = randomUUID();
      return {
        path: urlOf(id),
        write: (name, content) => files.write(`${id}/${name}`, content),
        read: async (name) => `${await files.read(`${id}/${name}`)}`,
        names: (below) => files.names(below ? `${id}/${below}` : id),
      };
    },
    savingFolder() {
      const [id, local] = [randomUUID(), testFolder()];
      async function fetch() {
        for (const name of readdirSync(local)) rmSync(join(local, name), { recursive: true });
        for (const name of await files.filesIn(id)) {
          mkdirSync(dirname(join(local, name)), { recursive: true });
          writeFileSync(join(local, name), await files.read(`${id}/${name}`));
        }
      }
      return { local, path: urlOf(id), fetch };
    },
  };
}

/** Files are written in blocks of 1 MiB. */
export function onHdfs(hdfs: WebHdfs, url: string, root: string) {
  const files: Files = {
    write: (path, content) => hdfs.write(`${root}/${path}`, content, { blocksize: 2 ** 20 }),
    read: (path) => hdfs.read(`${root}/${path}`),
    filesIn: (folder) => hdfs.mkdirs(`${root}/${folder}`).then(() => hdfs.filesIn(`${root}/${folder}`)),
    names: (folder) => hdfs.names(`${root}/${folder}`),
  };
  return place(files, (path) => `${url}${root}/${path}`);
}

export function onS3a(bucket: () => TestBucket) {
  const files: Files = {
    write: (path, content) => bucket().write({ [path]: content }),
    read: (path) => bucket().read(path),
    filesIn: async (folder) => (await bucket().keys(`${folder}/`)).map((key) => key.slice(folder.length + 1)),
    names: async (folder) =>
      [...new Set((await files.filesIn(folder)).map((key) => key.split("/")[0]))].sort(),
  };
  return place(files, (path) => `s3a://${bucket().name}/${path}`);
}
