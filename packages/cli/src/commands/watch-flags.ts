import type { Command } from "commander";

export function addWatchFlags(command: Command): Command {
  return command
    .option("--report <file.html>", "write a page about the jobs at exit, however they end")
    .option("--no-progress", "do not draw running stages on a terminal");
}
