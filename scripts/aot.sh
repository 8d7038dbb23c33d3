# shellcheck shell=bash
# Keeps an AOT cache beside the jar: the classes that a training run loaded, ready linked. Each JDK
# version gets its own. An empty one records that training failed, so that it is not tried again.

wants_cache() {
  case ${GPURISK_NO_AOT:-0} in 0) ;; *) return 1 ;; esac
  # The JVM refuses to start when it is given a cache beside any of these.
  case "${GPURISK_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *-Xshare* | *SharedArchive* | *ClassList* | *ArchiveClasses* | *-XX:AOT*) return 1 ;;
  esac
}

# Sets $cache to the current build's cache for this JDK, and succeeds if it is due to be made.
cache_is_due() {
  cache=
  wants_cache || return 1
  cache=${build:?}/jdk-${jdk_version:?}.aot
  [[ ! -e $cache || ${root:?}/scripts/jvm.options -nt $cache ]] && [[ -w $build ]]
}

# The JVM checks the jar's path and time, so the jar must already be where it will run from.
make_cache() {
  [[ ! -t 2 ]] || echo "Preparing gpurisk to start fast." >&2
  mkdir -p "${work:?}"
  # Adapters are machine code, and a shared checkout may next run on another kind of processor.
  run_logged "${jdk:?}/bin/java" "@$root/scripts/jvm.options" \
    -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:AOTCacheOutput=cache.aot \
    -cp "$build/gpurisk.jar" gpurisk.cli.WarmUp || rm -f "$work/cache.aot"
  touch "$work/cache.aot"
  mv -f "$work/log" "${cache%.aot}.log"
  mv -f "$work/cache.aot" "$cache"
}
