# shellcheck shell=bash
# Finds a JDK and Maven. Like every script that users run, it keeps to bash 3.2 and to the options
# that GNU and BSD tools share, for macOS.

# fail LINE...
fail() {
  printf 'gpurisk: ' >&2
  printf '%s\n' "$@" >&2
  exit 1
}

# Sets $jdk and $jdk_version if the folder $1 holds a JDK 25 or later. Asking a JVM would cost 40 ms.
try_jdk() {
  local line version='^JAVA_VERSION="?(([0-9]+)[-+.0-9a-z]*)'
  [[ -x $1/bin/java && -x $1/bin/javac && -r $1/release ]] || return 1
  while IFS= read -r line || [[ -n $line ]]; do
    if [[ $line =~ $version ]] && ((BASH_REMATCH[2] >= 25)); then
      # shellcheck disable=SC2034 # It names the AOT cache.
      jdk_version=${BASH_REMATCH[1]}
      jdk=$1
      [[ $jdk == /* ]] || jdk=$PWD/$jdk
      return 0
    fi
  done <"$1/release"
  return 1
}

try_jdks_on_path() {
  local rest=${PATH:-}: java link previous=
  while [[ -n $rest ]]; do
    java=${rest%%:*}/java
    rest=${rest#*:}
    [[ -x $java && ! $java -ef $previous ]] || continue
    previous=$java
    while [[ -L $java ]]; do
      link=$(readlink "$java")
      if [[ $link == /* ]]; then java=$link; else java=${java%/*}/$link; fi
    done
    if try_jdk "${java%/*}/.."; then return 0; fi
  done
  return 1
}

try_jdks_in_usual_folders() {
  local folder home=${HOME:-}
  for folder in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    {"$home",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$home"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/*; do
    if try_jdk "$folder"; then return 0; fi
  done
  return 1
}

# Sets $jdk, or exits.
find_jdk() {
  if [[ -n ${GPURISK_JAVA_HOME:-} ]]; then
    try_jdk "$GPURISK_JAVA_HOME" ||
      fail "GPURISK_JAVA_HOME is $GPURISK_JAVA_HOME, which is not a JDK 25 or later." \
        "Set it to the JDK's top folder, which holds bin/javac, or unset it."
    return 0
  fi
  if [[ -n ${JAVA_HOME:-} ]] && try_jdk "$JAVA_HOME"; then return 0; fi
  try_jdks_on_path || try_jdks_in_usual_folders ||
    fail "found no JDK 25 or later. Install one:" \
      "  Debian, Ubuntu   sudo apt install openjdk-25-jdk-headless" \
      "  Fedora, RHEL     sudo dnf install java-25-openjdk-devel" \
      "  macOS            brew install --cask temurin@25" \
      "  anywhere         unpack one from https://adoptium.net and set GPURISK_JAVA_HOME to its folder"
}

# Sets $maven, or exits.
find_maven() {
  for maven in "$(type -P mvn)" "${MAVEN_HOME:+$MAVEN_HOME/bin/mvn}" \
    "${HOME:-}/.sdkman/candidates/maven/current/bin/mvn"; do
    if [[ -x $maven ]]; then
      [[ $maven == /* ]] || maven=$PWD/$maven
      return 0
    fi
  done
  fail "found no Maven, which builds gpurisk. Install it:" \
    "  Debian, Ubuntu   sudo apt install maven" \
    "  Fedora, RHEL     sudo dnf install maven" \
    "  macOS            brew install maven" \
    "  anywhere         unpack it from https://maven.apache.org and set MAVEN_HOME to its folder"
}
