import { expect, test } from "vitest";
import { rdd } from "../../packages/cli/test/support.js";

// `=` marks a flag that takes a value. Its choices follow, and then `:` and its default.
const CLUSTER = "--master= --num-executors= --executor-cores= --total-executor-cores=";
const CONTEXT = `${CLUSTER} --report= --no-progress --app-name= --executor-memory= --local-dir=
  --engine=local|spark --compat=spark-1.4 --conf= --ship-node`;
const COMMANDS = [
  ["run", "<program> [args...]", CONTEXT],
  ["shell", "", CONTEXT],
  ["parallelism", "", `${CLUSTER} --json`],
  [
    "splits",
    "[paths...]",
    `--size= --gzip --min-partitions= --api=old|new|both:old --block-size= --min-size=
    --max-size= --recursive --all --json`,
  ],
  [
    "skew",
    "<paths...>",
    `-k= --key= --numeric --partitioner=hash|range:hash -n= --num-partitions=
    --format=csv|json|text --min-partitions= --top=:5 --master= --all --json`,
  ],
];

function released(flags) {
  return Object.fromEntries(
    flags.split(/\s+/).map((flag) => {
      const [name, choices, fallback] = flag.split(/[=:]/);
      const facts = {
        takesValue: choices !== undefined,
        choices: expect.arrayContaining(choices ? choices.split("|") : []),
      };
      return [name, fallback ? { ...facts, fallback } : facts];
    }),
  );
}

function flagsIn(help) {
  const entries = help.replace(/\n {3,}/g, " ").matchAll(/^ {2}((?:-\w, )?--[\w-]+)( <\S+>)?(.*)/gm);
  return Object.fromEntries(
    [...entries].flatMap(([, names, value, text]) => {
      const choices = JSON.parse(`[${/choices: ("\S+"(?:, "\S+")*)/.exec(text)?.[1] ?? ""}]`);
      const fallback = /default: "?(\w+)"?\)$/.exec(text)?.[1];
      return names.split(", ").map((name) => [name, { takesValue: value !== undefined, choices, fallback }]);
    }),
  );
}

test("rdd keeps its commands, their arguments and its own flags", async () => {
  const { stdout } = await rdd("--help");
  for (const [name, args] of COMMANDS) expect(stdout).toContain(`\n  ${name} [options] ${args}`);
  expect(flagsIn(stdout)).toMatchObject(released("-V --version -h --help"));
});

test.each(COMMANDS)("rdd %s keeps its flags", async (name, _, flags) => {
  expect(flagsIn((await rdd(`help ${name}`)).stdout)).toMatchObject(released(`${flags} -h --help`));
});

test("rdd keeps --name, which its help does not list", async () => {
  expect(await rdd("shell --name kept", undefined, "sc.appName")).toMatchObject({
    code: 0,
    stdout: "'kept'\n",
  });
});
