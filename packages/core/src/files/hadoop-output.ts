/** Output on a Hadoop file system, staged as local-output.ts describes. It is as atomic as that system's rename. */
import { randomUUID } from "node:crypto";
import { UsageError } from "../errors.js";
import type { OutputRequest, StagedOutput } from "./driver-file-system.js";
import { alreadyExists, holdsInput } from "./output-refusals.js";

/** Calls a method of the bridge's Hadoop.scala. */
export type HadoopCall = (
  method: "qualify" | "stat" | "list" | "glob" | "mkdir" | "rename" | "touch" | "remove",
  ...paths: string[]
) => Promise<unknown>;

/** On an object store each rename is a copy, worth overlapping with others. */
const RENAMES_AT_ONCE = 16;

/** Whether the target exists, if it may be replaced. */
async function checkTarget(call: HadoopCall, target: string, request: OutputRequest): Promise<boolean> {
  const { directory, overwrite, inputs } = request;
  if (!(await call("stat", target))) return false;
  if (!overwrite) throw alreadyExists(directory);
  // Whatever the host, which has many spellings: with and without a port, or none for the default.
  const placeOf = (path: string): string => `${path.replace(/^([^:]+:)\/\/[^/]*/, "$1")}/`;
  const hostOf = (path: string): string | undefined => /^[^:]+:\/\/([^/:]+)/.exec(path)?.[1].toLowerCase();
  const isSameHost = (path: string): boolean =>
    !hostOf(path) || !hostOf(target) || hostOf(path) === hostOf(target);
  const input = inputs.find((path) => isSameHost(path) && placeOf(path).startsWith(placeOf(target)));
  if (input) throw holdsInput(directory, input);
  return true;
}

export async function stageHadoopOutput(call: HadoopCall, request: OutputRequest): Promise<StagedOutput> {
  const target = (await call("qualify", request.directory)) as string;
  const parent = /^([^:]+:(?:\/\/[^/]*|(?!\/\/)).*)\/[^/]+$/.exec(target)?.[1];
  if (!parent)
    throw new UsageError(`Cannot replace ${request.directory}: it is a root. Save to a directory inside it.`);
  await checkTarget(call, target, request);
  const staging = `${parent}/.rdd-ts-output-${randomUUID()}`;
  const [folder, fresh, old] = ["attempts", "new", "old"].map((name) => `${staging}/${name}`);
  await Promise.all([call("mkdir", folder), call("mkdir", fresh)]);
  let holdsOld = false;
  return {
    target,
    folder,
    async commit(files): Promise<void> {
      for (let i = 0; i < files.length; i += RENAMES_AT_ONCE) {
        const some = files.slice(i, i + RENAMES_AT_ONCE);
        await Promise.all(
          some.map(([attempt, name]) => call("rename", `${folder}/${attempt}`, `${fresh}/${name}`)),
        );
      }
      // Another job may have written the directory in the meantime.
      holdsOld = await checkTarget(call, target, request);
      if (holdsOld) await call("rename", target, old);
      await call("rename", fresh, target);
      holdsOld = false;
      // Last, since an object store renames a directory file by file.
      await call("touch", `${target}/_SUCCESS`);
    },
    async close(): Promise<void> {
      if (holdsOld && (await call("stat", old))) {
        if (await call("stat", target))
          throw new Error(`${target} is incomplete. Its earlier content is in ${old}.`);
        await call("rename", old, target);
      }
      // A hidden leftover does no harm, and must not hide the error that the job failed with.
      await call("remove", staging).catch(() => {});
    },
  };
}
