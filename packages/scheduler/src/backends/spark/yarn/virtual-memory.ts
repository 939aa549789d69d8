/**
 * YARN kills a container whose processes together have more address space than 2.1 times its memory, touched or not.
 * Left alone, the JVM reserves over 1 GiB beside its heap, and V8 8 to 10 GiB for each WebAssembly memory. So every
 * reservation is given a bound, and a container that is too small for their sum is made larger.
 */
import { SparkError, type TaskFailure } from "../../../errors.js";
import type { Container } from "../container.js";
import { type SparkConf, WASM_MEMORY_PROPERTY } from "../options.js";
import { megabytesIn, withJavaOptions } from "../properties.js";

/** The default of `yarn.nodemanager.vmem-pmem-ratio`. */
const VIRTUAL_RATIO = 2.1;
/** Beside its heap: classes, compiled code, libraries and stacks. Java 17 with Spark 4.1 takes about 660. */
const JVM_RESERVED_MB = 880;
/** The collector's tables grow with the heap. */
const JVM_RESERVED_PER_HEAP = 0.07;
/** Node 24 and 26, idle. Most is V8's code range and tables, which no flag sizes. Node 20 and 22 take 400 less. */
const NODE_RESERVED_MB = 1150;
/** The worker thread of our S3 client. */
const S3_THREAD_MB = 400;
/** For zstd's decoder, its encoder, snappy, and `fetch`. What a job does not use of them is left for its packages. */
const WASM_MEMORIES = 4;
/** Holds zstd's largest window, of 128 MiB. */
const DEFAULT_WASM_MB = 256;
/** A larger Node process gets a multiple of that. */
const NODE_MB_PER_DEFAULT_WASM = 2560;
const MAX_WASM_MB = 4096;
const WASM_PAGES_PER_MB = 16;
/** glibc reserves 64 MiB for each arena, and allows eight arenas for each core of the machine. */
const FEW_ARENAS = "glibc.malloc.arena_max=2";
/** How V8, our codecs and Emscripten tell of a full memory. Rust only traps, which is a `RuntimeError`. */
const WASM_IS_FULL =
  /^RuntimeError|WebAssembly\.[\w.]+\(\): .*memory|there is not enough memory|Cannot enlarge memory/;

export interface VirtualMemoryPlan {
  /** MiB to add to the container, for the address space that they bring. */
  readonly padding: number;
  readonly javaOptions: SparkConf;
  /** Variables for the containers, of which none is secret. */
  readonly environment: SparkConf;
  readonly nodeFlags: readonly string[];
  /** Names the bound on WebAssembly in a failure that it may have caused. */
  advise(failure: TaskFailure): TaskFailure;
}

/** The most that one WebAssembly memory may hold, in MiB, all of which it reserves. */
function wasmLimit(conf: SparkConf, { node }: Container): number {
  const chosen = megabytesIn(conf, WASM_MEMORY_PROPERTY);
  if (chosen === undefined)
    return Math.min(MAX_WASM_MB, DEFAULT_WASM_MB * Math.ceil(node / NODE_MB_PER_DEFAULT_WASM));
  if (chosen >= 1 && chosen <= MAX_WASM_MB) return chosen;
  throw new SparkError(
    `${WASM_MEMORY_PROPERTY} must be from "1m" to "4g", not ${JSON.stringify(conf[WASM_MEMORY_PROPERTY])}.`,
  );
}

/** It leaves out an overhead that the user has set, so that raising that always gives more room. */
function paddingOf({ heap, defaultOverhead, nodeProcesses, node }: Container, wasm: number): number {
  const ofJvm = heap * (1 + JVM_RESERVED_PER_HEAP) + JVM_RESERVED_MB;
  const ofNode = node + NODE_RESERVED_MB + S3_THREAD_MB + WASM_MEMORIES * wasm;
  const needed = Math.ceil((ofJvm + nodeProcesses * ofNode) / VIRTUAL_RATIO);
  return Math.max(0, needed - (heap + defaultOverhead + nodeProcesses * node));
}

function jvmBounds(cores: number): string[] {
  return [
    "-XX:CompressedClassSpaceSize=128m",
    "-XX:ReservedCodeCacheSize=128m",
    // Else its pools of threads are sized for the whole machine. With one, it would choose the serial collector.
    `-XX:ActiveProcessorCount=${Math.max(2, cores)}`,
  ];
}

function withWasmAdvice(failure: TaskFailure, wasm: number): TaskFailure {
  if (!WASM_IS_FULL.test(`${failure.name}: ${failure.message}`)) return failure;
  const advice = `Where YARN checks virtual memory, a WebAssembly memory holds at most ${wasm} MiB. For more, raise ${WASM_MEMORY_PROPERTY} in sparkConf.`;
  return { ...failure, details: [...(failure.details ?? []), advice] };
}

export function planVirtualMemory(conf: SparkConf, container: Container): VirtualMemoryPlan {
  const wasm = wasmLimit(conf, container);
  const tunables = ["spark.executorEnv.GLIBC_TUNABLES", "spark.yarn.appMasterEnv.GLIBC_TUNABLES"];
  return {
    padding: paddingOf(container, wasm),
    javaOptions: {
      ...withJavaOptions(conf, "spark.executor.defaultJavaOptions", jvmBounds(container.cores)),
      // Spark's application master has a container too, of 1 GiB.
      ...withJavaOptions(conf, "spark.yarn.am.extraJavaOptions", jvmBounds(1)),
    },
    environment: Object.fromEntries(tunables.filter((key) => !(key in conf)).map((key) => [key, FEW_ARENAS])),
    // With bounds checked in code, and not by guard pages, a memory reserves only its maximum.
    nodeFlags: ["--disable-wasm-trap-handler", `--wasm-max-mem-pages=${wasm * WASM_PAGES_PER_MB}`],
    advise: (failure) => withWasmAdvice(failure, wasm),
  };
}
