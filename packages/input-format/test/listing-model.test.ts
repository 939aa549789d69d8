import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, listFiles } from "../src/index.js";
import { makeDeepFolder, removeDeepFolder } from "./listing-support.js";

/** A name is its bytes, one to a character. A link without a target leads to nothing. */
interface Node {
  kind: "file" | "folder" | "link" | "deep";
  name: string;
  parent?: Node;
  target?: Node;
}

const SOUND = [
  "a",
  "a b",
  "a,b",
  "*",
  "?",
  "[a]",
  "{a,b}",
  "\\",
  "%41",
  "#",
  "a\nb",
  "\u00e9",
  "e\u0301",
  "\ufffd",
]
  .concat("_a", ".a", "_a=1", ".a=1", "=", "x".repeat(255))
  .map((name) => Buffer.from(name).toString("latin1"));
const NOT_UTF8 = ["\xe9", "\xff", "_\xe9"];

const weighted = <T>(...choices: [number, T[]][]) =>
  fc.oneof(...choices.map(([weight, values]) => ({ weight, arbitrary: fc.constantFrom(...values) })));

const steps = fc.noBias(
  fc.array(
    fc.record({
      kind: weighted([20, ["file"]], [12, ["folder"]], [12, ["link"]], [1, ["dangling", "deep"]]),
      name: weighted([25, SOUND], [1, NOT_UTF8]),
      parent: fc.nat(99),
      target: fc.nat(99),
    }),
    { minLength: 4, maxLength: 24, size: "max" },
  ),
);

/** The input is `in`. Links may also lead to `out`, beside it, and to the folder above both. */
function treeOf(given: typeof steps extends fc.Arbitrary<infer T> ? T : never) {
  const top: Node = { kind: "folder", name: "top" };
  const nodes = [top, ...["in", "out"].map((name): Node => ({ kind: "folder", name, parent: top }))];
  for (const { kind, name, ...picks } of given) {
    const folders = nodes.slice(1).filter((node) => node.kind === "folder");
    const parent = folders[picks.parent % folders.length];
    if (nodes.some((node) => node.parent === parent && node.name === name)) continue;
    const targets = nodes.filter((node) => node.kind !== "deep");
    const target = kind === "link" ? targets[picks.target % targets.length] : undefined;
    nodes.push({ kind: kind === "dangling" ? "link" : (kind as Node["kind"]), name, parent, target });
  }
  return nodes;
}

function build(nodes: Node[], dir: string) {
  const pathOf = (node?: Node): string => (node ? `${pathOf(node.parent)}/${node.name}` : "");
  const onDisk = (path: string) => Buffer.concat([Buffer.from(dir), Buffer.from(path, "latin1")]);
  for (const [id, node] of nodes.entries()) {
    const path = onDisk(pathOf(node));
    if (node.kind === "file") writeFileSync(path, `${id}`);
    if (node.kind === "folder") mkdirSync(path);
    if (node.kind === "deep") makeDeepFolder(path);
    if (node.kind === "link") symlinkSync(onDisk(node.target ? pathOf(node.target) : "/nothing"), path);
  }
}

/** The content of each visible name of a file, and the names that an error may be about. */
function model(nodes: Node[]) {
  const input = nodes[1];
  const end = (node?: Node) => (node?.kind === "link" ? end(node.target) : node);
  const holds = (outer: Node, inner?: Node) => !!inner && (inner === outer || holds(outer, inner.parent));
  const [contents, faults, folders] = [[] as string[], [] as string[], new Set([input])];
  let linkedFolders = 0;
  for (const folder of folders) {
    for (const node of nodes.filter(({ parent, name }) => parent === folder && !/^(\.|_[^=]*$)/.test(name))) {
      const real = end(node);
      if (NOT_UTF8.includes(node.name)) faults.push(`\\x${node.name.charCodeAt(0).toString(16)}`);
      if (!real || real.kind === "deep" || holds(real, folder) || holds(real, input)) {
        faults.push(Buffer.from(node.name, "latin1").toString());
        // No listing can do without it, except that a glob passes over a loop.
        contents.push(real?.kind === "folder" ? "loop" : "unreadable");
      } else if (real.kind === "file") contents.push(`${nodes.indexOf(real)}`);
      else {
        folders.add(real);
        if (real !== node) linkedFolders++;
      }
    }
  }
  return { contents: contents.sort(), faults, linkedFolders };
}

// Other systems allow fewer names.
test.skipIf(process.platform !== "linux")(
  "every visible file is read once, or an error names why not",
  async () => {
    const met = { files: 0, linkedFolders: 0, errors: new Set<string>() };
    const law = fc.asyncProperty(steps, async (given) => {
      const nodes = treeOf(given);
      const { contents, faults, linkedFolders } = model(nodes);
      const dir = mkdtempSync(join(tmpdir(), "listing-"));
      try {
        build(nodes, dir);
        for (const glob of ["", "/**", "/**/*"]) {
          const files = await listFiles(`${dir}/top/in${glob}`, { recursive: glob === "" }).catch((error) =>
            glob && error.message.startsWith("no file matches") ? [] : error,
          );
          if (Array.isArray(files)) {
            expect(files.map(({ path }) => readFileSync(path, "utf8")).sort()).toEqual(
              contents.filter((each) => !glob || each !== "loop"),
            );
            met.files += files.length;
            met.linkedFolders += linkedFolders;
            continue;
          }
          expect(files).toBeInstanceOf(InputError);
          const names = files.message.split(`${dir}/top/in/`)[1].split(/: | is a |\//);
          expect(
            faults.filter((name) => names.includes(name)),
            files.message,
          ).not.toEqual([]);
          met.errors.add(`${/UTF-8|too long|loop|to nothing/.exec(files.message)}`);
        }
      } finally {
        if (nodes.some(({ kind }) => kind === "deep")) removeDeepFolder(dir);
        else rmSync(dir, { recursive: true });
      }
    });
    await fc.assert(law, { numRuns: 300 });
    expect(met.files).toBeGreaterThan(500);
    expect(met.linkedFolders).toBeGreaterThan(25);
    expect([...met.errors].sort()).toEqual(["UTF-8", "loop", "to nothing", "too long"]);
  },
);
