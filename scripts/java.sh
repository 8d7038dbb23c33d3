# shellcheck shell=bash
# Starts the JVM. It knows nothing of the checkout, so that a packaged launcher can use it too.

# The JVM decodes arguments and file names by the locale, and no flag overrides that. Under LANG=C,
# or a locale that is not installed, it would turn all but ASCII into question marks.
use_utf8() {
  # macOS always uses UTF-8.
  [[ $OSTYPE != darwin* ]] || return 0
  # An old system has no C.UTF-8, and there the user's own choice is the better bet.
  if [[ ! -d /usr/lib/locale/C.utf8 && ! -d /usr/lib/locale/C.UTF-8 ]]; then
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in *.[Uu][Tt][Ff]*8*) return 0 ;; esac
  fi
  { export LC_ALL=C.UTF-8; } 2>/dev/null
}

# exec_gpurisk JAVA OPTIONS_FILE JAR AOT_CACHE [ARGUMENT...]
# Replaces the shell, so that signals reach the JVM and its exit status is the caller's.
exec_gpurisk() {
  local java=$1 jar=$3 flags=("@$2")
  [[ ! -s $4 ]] || flags+=("-XX:AOTCache=$4")
  shift 4
  [[ ! -t 1 ]] || flags+=(-Dgpurisk.stdout.terminal=true)
  [[ ! -t 2 ]] || flags+=(-Dgpurisk.stderr.terminal=true)
  set -f
  # shellcheck disable=SC2086 # The variable holds a list of flags, and globbing is off.
  exec "$java" "${flags[@]}" ${GPURISK_JAVA_OPTS:-} -cp "$jar" gpurisk.cli.Main "$@"
}
