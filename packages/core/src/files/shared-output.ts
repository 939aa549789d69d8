import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { StagedOutput } from "./driver-file-system.js";

/** Lets executors that run as another user write their attempts: in an open folder whose name only tasks are told. */
export function shareOutput(output: StagedOutput): StagedOutput {
  const secret = randomUUID();
  const folder = join(output.folder, secret);
  mkdirSync(folder);
  chmodSync(folder, 0o777);
  for (const above of [output.folder, dirname(output.folder)]) chmodSync(above, 0o711);
  return {
    ...output,
    folder,
    commit: (files) => output.commit(files.map(([attempt, name]) => [join(secret, attempt), name])),
  };
}
