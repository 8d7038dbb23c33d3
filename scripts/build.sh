# shellcheck shell=bash
# Keeps a jar that matches the sources under $root/.build:
#
#   current     the newest build's name, its sources' checksum, and where they were looked for;
#               its time is when the sources were last known to match
#   jar-NAME/   a jar, which never changes once `current` names it, and its AOT caches
#   work-NAME/  a copy of the sources that Maven is building
#   lock        a link that names the process which is building
#
# Each build starts from a private copy. So nothing in a module's target/ can reach it, a deleted
# file is really gone, and two builds at once do no harm: the lock only saves the second one's time.

: "${root:?}"
builds=$root/.build

# Sets $inputs to the files and folders, relative to the root, that the jar is made from.
list_inputs() {
  local pom module
  inputs=(pom.xml .mvn)
  for pom in "$root"/*/pom.xml; do
    module=${pom#"$root"/}
    module=${module%/pom.xml}
    inputs+=("$module/pom.xml")
    case $module in bench | spark) continue ;; esac
    [[ ! -d $root/$module/src/main ]] || inputs+=("$module/src/main")
  done
}

# Prints a checksum of the inputs' names and contents under the folder $1, less editors' droppings.
checksum() {
  (cd "$1" && find "${inputs[@]}" -type f ! -name '.*' ! -name '*~' -exec cksum {} +) | sort | cksum
}

# publish NAME CHECKSUM STAMP: makes a build the current one, as of the time of the file STAMP.
publish() {
  printf '%s\n' "$1" "$2" "${inputs[*]}" >"$3.next" &&
    touch -r "$3" "$3.next" &&
    mv -f "$3.next" "$builds/current"
}

# Sets $build to the current build, and succeeds if that matches the sources.
current_build_matches() {
  local name sum listed changed stamp=$builds/stamp-$HOSTNAME-$$ matches=1
  [[ -r $builds/current ]] || return 1
  { read -r name && read -r sum && read -r listed; } <"$builds/current" || return 1
  build=$builds/$name
  [[ -f $build/gpurisk.jar && $listed == "${inputs[*]}" ]] || return 1

  # Adding or deleting a file changes its folder, and no copy can backdate a status change.
  changed=$(cd "$root" && exec find "${inputs[@]}" -cnewer "$builds/current" 2>&1) || return 1
  [[ -n $changed ]] || return 0

  # Times also change when the contents don't: on a copy, a chmod or a switch of branch and back.
  { : >"$stamp"; } 2>/dev/null || stamp=
  if [[ $(checksum "$root") == "$sum" ]]; then
    matches=0
    [[ -z $stamp ]] || publish "$name" "$sum" "$stamp" 2>/dev/null || true
  fi
  [[ -z $stamp ]] || rm -f "$stamp"
  return $matches
}

# Whether the lock's owner, HOST:PID, may still be building. Another host's is taken on trust.
is_alive() {
  [[ ${1%:*} == "$HOSTNAME" ]] || return 0
  [[ ${1##*:} != "$$" ]] && kill -0 "${1##*:}" 2>/dev/null &&
    [[ $(ps -o stat= -p "${1##*:}" 2>/dev/null) != *Z* ]]
}

take_lock() {
  local owner
  until ln -s "$HOSTNAME:$$" "$builds/lock" 2>/dev/null; do
    # No link to read: it was just released, or this file system has none.
    owner=$(readlink "$builds/lock") || return 0
    if is_alive "$owner" && [[ -z $(find "$builds/lock" -mmin +3 2>/dev/null) ]]; then
      sleep 0.2
    else
      rm -f "$builds/lock" || return 0
    fi
  done
}

clean_up() {
  if [[ -n $child ]]; then
    kill "$child" 2>/dev/null || true
    wait "$child" 2>/dev/null || true
  fi
  rm -rf "$work"
  [[ $(readlink "$builds/lock") != "$HOSTNAME:$$" ]] || rm -f "$builds/lock"
}

# Runs a command in the work folder, with its output in the log. It runs in the background because
# the shell would put off a trap until a command in the foreground had ended.
run_logged() {
  local status=0
  (cd "$work" && exec "$@") </dev/null >>"$work/log" 2>&1 &
  child=$!
  wait "$child" 2>/dev/null || status=$?
  child=
  return $status
}

# A JVM opens its jar again for resources, so a build outlives its successor's arrival by two days.
# It maps its cache once, so those go at once.
retire_old_builds() {
  rm -f "$builds"/jar-*/*.aot
  [[ ! -d $build ]] || touch "$build"
  find "$builds" -mindepth 1 -maxdepth 1 \
    \( -name 'jar-*' -mtime +1 -o -name 'work-*' -mmin +60 -o -name 'stamp-*' -mmin +60 \) \
    -exec rm -rf {} +
}

make_build() {
  local name=jar-${work##*/work-} sum log
  find_maven
  [[ ! -t 2 ]] || echo "Building gpurisk. The first build also downloads its libraries." >&2
  mkdir "$work"
  : >"$work/stamp"
  (cd "$root" && tar -cf - "${inputs[@]}") | tar -xf - -C "$work"
  sum=$(checksum "$work")
  if ! run_logged env JAVA_HOME="${jdk:?}" "${maven:?}" -B -q -Dstyle.color=never \
    -pl cli -am package -Dmaven.test.skip; then
    log=$(<"$work/log")
    printf '%s\n' "${log//"$work"/$root}" >&2
    fail "the build failed. Maven's report is above."
  fi
  retire_old_builds 2>/dev/null || true
  build=$builds/$name
  mkdir "$build"
  mv "$work/cli/target/gpurisk.jar" "$build/"
  publish "$name" "$sum" "$work/stamp"
}

# Sets $build to a folder whose gpurisk.jar matches the sources, and $cache; or exits.
find_build() {
  build=
  list_inputs
  if current_build_matches; then
    cache_is_due && [[ -w $builds ]] || return 0
  fi

  if ! mkdir -p "$builds" 2>/dev/null || [[ ! -w $builds ]]; then
    fail "needs to be built, and cannot write to $builds." \
      "Run it once as a user who can, or copy the checkout to a folder of your own."
  fi
  child=
  work=$builds/work-$(date +%Y%m%d-%H%M%S)-$$-$RANDOM
  trap clean_up EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
  take_lock
  current_build_matches || make_build
  # A full disk may cost us the cache, but not the run.
  if cache_is_due; then make_cache || true; fi
  clean_up
  trap - EXIT HUP INT TERM
}
