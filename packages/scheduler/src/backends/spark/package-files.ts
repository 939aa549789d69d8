/**
 * Lays npm packages out for an executor, the same way whichever package manager installed them:
 *
 *     node_modules/<name>               a link for each package that the program imports
 *     store/<id>/node_modules/<name>    each package's files, beside links to the very dependencies that it has here
 *     store/node_modules/<name>         a link for every package, for those that use one without declaring it
 */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { shippedModulesOf } from "../../closures/decode/resolve-package.js";
import type { PackageLocation } from "../../closures/format.js";
import { findPackage } from "../../closures/imports/node-modules.js";

/** A file to copy from `source`, or a symbolic link to `target`. */
export type Entry = { readonly path: string } & ({ readonly source: string } | { readonly target: string });

function* filesIn(folder: string, place: string, above: readonly string[] = []): Generator<Entry> {
  const real = realpathSync(folder);
  if (above.includes(real)) return;
  for (const name of readdirSync(folder)) {
    // Hidden files of a linked workspace package, such as .env and .git, stay here.
    const isPrivate = name.startsWith(".") && !real.includes("/node_modules/");
    if (isPrivate || (name === "node_modules" && above.length === 0)) continue;
    const source = join(folder, name);
    const stats = statSync(source, { throwIfNoEntry: false });
    if (stats?.isDirectory()) yield* filesIn(source, `${place}/${name}`, [...above, real]);
    else if (stats?.isFile()) yield { path: `${place}/${name}`, source };
  }
}

function dependenciesOf({ name: own, directory }: PackageLocation): PackageLocation[] {
  const file = join(directory, "package.json");
  const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) : {};
  const declared = {
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.peerDependencies,
  };
  return Object.keys(declared).flatMap((name) => {
    // With the slash, a package named like one of Node's modules is found too.
    const found = name !== own && findPackage(`${name}/`, directory);
    return found ? { name, directory: found.directory } : [];
  });
}

/** Remembers what has been sent, so that each package travels once. */
export class PackageFiles {
  private readonly places: Set<string>;

  /** Goes on from where `earlier` stands, and leaves it as it is. */
  constructor(earlier?: PackageFiles) {
    this.places = new Set(earlier?.places);
  }

  /** What executors still lack of some packages and their dependencies. */
  *missing(imported: readonly PackageLocation[]): Generator<Entry> {
    for (const each of imported) yield* this.link("node_modules", each);
    const queue = [...imported];
    for (const each of queue) {
      const modules = shippedModulesOf(each);
      if (!this.claim(`${modules}/${each.name}`)) continue;
      yield* filesIn(each.directory, `${modules}/${each.name}`);
      yield* this.link("store/node_modules", each);
      for (const dependency of dependenciesOf(each)) {
        yield* this.link(modules, dependency);
        queue.push(dependency);
      }
    }
  }

  private *link(modules: string, to: PackageLocation): Generator<Entry> {
    const path = `${modules}/${to.name}`;
    if (this.claim(path))
      yield { path, target: relative(dirname(path), `${shippedModulesOf(to)}/${to.name}`) };
  }

  private claim(place: string): boolean {
    return this.places.size < this.places.add(place).size;
  }
}
