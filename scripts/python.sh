# shellcheck shell=bash
# Finds Python for the benchmarks and their checks. The product itself needs none.

# has_modules PYTHON MODULE...
has_modules() {
  local probe='import importlib.util, sys
sys.exit(sys.version_info < (3, 11) or not all(map(importlib.util.find_spec, sys.argv[1:])))'
  "$1" -c "$probe" "${@:2}" 2>/dev/null
}

# find_python MODULE...: sets $python to one that has the modules, installing it if need be.
find_python() {
  local own=${root:?}/.build/python
  if [[ -n ${GPURISK_PYTHON:-} ]]; then
    python=$GPURISK_PYTHON
    has_modules "$python" "$@" ||
      fail "GPURISK_PYTHON is $python, which is not Python 3.11 or later with: $*"
    return 0
  fi
  for python in "$own/bin/python3" python3; do
    if has_modules "$python" "$@"; then return 0; fi
  done
  type -P micromamba >/dev/null ||
    fail "found no Python 3.11 or later with: $*" \
      "Install micromamba and this script will do the rest, or make one yourself:" \
      "  python3 -m venv '$own' && '$own/bin/pip' install $*" \
      "GPURISK_PYTHON names one that is elsewhere."
  echo "Installing Python into $own" >&2
  rm -rf "$own"
  micromamba create -q -y -p "$own" -c conda-forge python=3.12 numpy scipy numba mypy ruff >&2
  python=$own/bin/python3
}
