import { type Command, Option } from "commander";
import { count } from "./flags.js";

export function addWatchFlags(command: Command): Command {
  const port = new Option("--ui-port <port>", "serve it on this port, and not on any free one");
  return command
    .option("--report <file.html>", "write a page about the jobs at exit, however they end")
    .option("--ui", "serve that page, kept current, to this machine alone")
    .addOption(port.argParser(count(0, 65_535)).implies({ ui: true }))
    .option("--no-progress", "do not draw running stages on a terminal");
}
