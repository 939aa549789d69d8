// The ways in which Spark gets installed, each built of links to a real one.
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const onPath = (name: string) =>
  (process.env.PATH as string).split(":").flatMap((folder) => {
    try {
      return realpathSync(join(folder, name));
    } catch {
      return [];
    }
  })[0];

export const JAVA_HOME = process.env.JAVA_HOME || dirname(dirname(onPath("java") ?? "/bin/java"));
const TOOLS = ["bash", "dirname", "basename", "ps", "env"].map((name) => [name, onPath(name)]);

export function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

function link(target: string, path: string) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** A Spark home at `home`, whose jars go to the folders that `folderOf` names. */
function linkSpark(real: string, home: string, folderOf = (_jar: string) => join(home, "jars")) {
  for (const name of readdirSync(join(real, "bin"))) link(join(real, "bin", name), join(home, "bin", name));
  for (const jar of readdirSync(join(real, "jars"))) link(join(real, "jars", jar), join(folderOf(jar), jar));
  return home;
}

/** An environment with no Spark, Hadoop or Java but what `root/bin` holds. */
function bareEnvironment(root: string) {
  for (const [name, path] of TOOLS) if (path) link(path, join(root, "tools", name));
  const unset = ["SPARK_HOME", "SPARK_CONF_DIR", "JAVA_HOME", "HADOOP_CONF_DIR", "YARN_CONF_DIR"];
  return { ...Object.fromEntries(unset.map((name) => [name, undefined])), PATH: `${root}/bin:${root}/tools` };
}

export interface Layout {
  readonly home: string;
  /** The folder of `spark-env.sh` and `spark-defaults.conf`. */
  readonly conf: string;
  readonly env: Record<string, string | undefined>;
}

function layout(root: string, home: string, env = {}, conf = join(home, "conf")): Layout {
  return { home, conf, env: { ...bareEnvironment(root), ...env } };
}

function homebrew(real: string, root: string) {
  const keg = join(root, "Cellar/apache-spark/4");
  const home = linkSpark(real, join(keg, "libexec"));
  for (const name of readdirSync(join(home, "bin"))) {
    const wrapper = `#!/bin/bash\nJAVA_HOME="\${JAVA_HOME:-${JAVA_HOME}}" exec "${home}/bin/${name}" "$@"\n`;
    write(join(keg, "bin", name), wrapper);
    link(join(keg, "bin", name), join(root, "bin", name));
  }
  return layout(root, home);
}

export const LAYOUTS = {
  Homebrew: homebrew,

  "Homebrew, with SPARK_HOME at its wrappers"(real: string, root: string) {
    const { home, conf, env } = homebrew(real, root);
    return { home, conf, env: { ...env, SPARK_HOME: dirname(home) } };
  },

  "Homebrew, with SPARK_HOME at libexec"(real: string, root: string) {
    const { home, conf, env } = homebrew(real, root);
    return { home, conf, env: { ...env, SPARK_HOME: home } };
  },

  /** Its Hadoop and its Java are named only in spark-env.sh. */
  "a Hadoop-free build"(real: string, root: string) {
    const home = join(root, "spark");
    linkSpark(real, home, (jar) => (jar.startsWith("hadoop-") ? join(root, "hadoop") : join(home, "jars")));
    write(join(root, "bin/hadoop"), `#!/bin/sh\necho "${root}/hadoop/*"\n`);
    const settings = `echo Welcome\nJAVA_HOME=${JAVA_HOME}\nSPARK_DIST_CLASSPATH=$(hadoop classpath)\n`;
    write(join(home, "conf/spark-env.sh"), settings);
    return layout(root, home, { SPARK_HOME: home });
  },

  "a link on PATH, with SPARK_CONF_DIR"(real: string, root: string) {
    link(join(real, "bin/spark-submit"), join(root, "bin/spark-submit"));
    const conf = join(root, "settings");
    return layout(root, realpathSync(real), { JAVA_HOME, SPARK_CONF_DIR: conf }, conf);
  },

  /** The scripts lie apart from the jars, with one that finds them. Here that one needs no Python. */
  "pip or conda"(real: string, root: string) {
    const home = linkSpark(real, join(root, "lib/site-packages/pyspark"));
    for (const name of ["spark-submit", "find-spark-home"])
      write(join(root, "bin", name), readFileSync(join(real, "bin", name), "utf8"));
    write(join(root, "bin/find_spark_home.py"), `#!/bin/sh\necho "${home}"\n`);
    return layout(root, home, { JAVA_HOME });
  },

  /** One script for all commands, which goes by the name that it is called by. */
  "a vendor's wrapper"(real: string, root: string) {
    const home = linkSpark(real, join(root, "parcel/lib/spark"));
    const conf = join(root, "etc/spark");
    const settings = `export SPARK_CONF_DIR="${conf}" JAVA_HOME="${JAVA_HOME}"`;
    write(join(root, "parcel/launch"), `#!/bin/sh\n${settings}\nexec "${home}/bin/$(basename "$0")" "$@"\n`);
    link(join(root, "parcel/launch"), join(root, "bin/spark-submit"));
    return layout(root, home, {}, conf);
  },
} satisfies Record<string, (real: string, root: string) => Layout>;
