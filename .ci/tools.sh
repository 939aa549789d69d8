# Installers for the scripts in this folder. They print their progress on stderr.

apt_install() {
  local sudo
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq >&2
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda_install NAME SPEC…: installs from conda-forge into the user's cache, once, and prints the folder.
conda_install() {
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/rdd-ts/$1"
  shift
  if [ ! -e "$prefix/complete" ]; then
    command -v micromamba >/dev/null || { echo "Installing $* needs micromamba on PATH." >&2; return 1; }
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return
    touch "$prefix/complete"
  fi
  echo "$prefix"
}

require_jdk() {
  command -v javac >/dev/null || [ -n "${JAVA_HOME:-}" ] || apt_install openjdk-17-jdk-headless
}

# maven_install NAME POM: copies the jars that a pom depends on into the user's cache, once, and prints the folder.
maven_install() {
  local prefix
  prefix="${XDG_CACHE_HOME:-$HOME/.cache}/rdd-ts/$1-$(cksum <"$2" | cut -d' ' -f1)"
  if [ ! -e "$prefix/complete" ]; then
    command -v mvn >/dev/null || apt_install maven || return
    mvn --batch-mode --quiet --file "$2" org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
      -DincludeScope=runtime -DoutputDirectory="$prefix" >&2 || return
    touch "$prefix/complete"
  fi
  echo "$prefix"
}
