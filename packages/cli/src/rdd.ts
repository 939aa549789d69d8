#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addExamples } from "./flags.js";
import { reportMistakes } from "./mistakes.js";
import { defineParallelism } from "./parallelism/command.js";
import { defineRun } from "./run/command.js";
import { defineShell } from "./shell/command.js";
import { defineSkew } from "./skew/command.js";
import { defineSplits } from "./splits/command.js";

const rdd = new Command("rdd")
  .description("Run rdd-ts programs, and explain partitions and jobs.")
  .version(manifest.version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

for (const define of [defineRun, defineShell, defineSplits, defineParallelism, defineSkew]) define(rdd);
addExamples(
  rdd,
  "rdd run word-count.ts --report report.html",
  "rdd splits --size 100 --min-partitions 8",
  "rdd help skew",
);

reportMistakes();
await rdd.parseAsync();
