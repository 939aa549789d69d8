# Bash reads this before each script that spark-submit leads to, as BASH_ENV. Once spark-class has chosen its Java and
# its jars, this prints them with the environment, and ends the script before it starts a JVM. See spark-scripts.ts.

if [ -n "${RDD_TS_USER_BASH_ENV-}" ] && [ -r "$RDD_TS_USER_BASH_ENV" ]; then . "$RDD_TS_USER_BASH_ENV"; fi

rdd_ts_answer() {
  printf '\0rdd-ts\0'
  for name in $(compgen -e) SPARK_HOME SPARK_JARS_DIR RUNNER; do printf '%s=%s\0' "$name" "${!name-}"; done
  exit 0
}

unset LAUNCH_CLASSPATH
trap 'case ${LAUNCH_CLASSPATH-} in ?*) rdd_ts_answer ;; esac' DEBUG
