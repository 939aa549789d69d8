import { readFileSync, writeFileSync } from "node:fs";
import cmdShim from "cmd-shim";
import { isWine } from "./platform.js";

/** Installs `script` as the command `path`, as npm does on Windows. */
export async function installShim(script: string, path: string) {
  await cmdShim(script, path);
  if (!isWine) return;
  // The shim hides cmd's question at Ctrl-C with a jump to nowhere, after which Wine's cmd drops the rest of the line.
  const shim = `${path}.cmd`;
  writeFileSync(shim, readFileSync(shim, "utf8").replace(/endLocal & goto .*%COMSPEC% & /, ""));
}
