# Shared by scripts/run and scripts/test, which source it from the project's root.

# ONNX Runtime has no wheel for a newer Python.
find_python() {
  for python in "${PYTHON:-}" python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Son Harf needs Python 3.11 to 3.14. Install it, or name it: PYTHON=/path/to/python $0" >&2
  return 1
}

# install_python_packages NAME PIP_ARGUMENTS...: does nothing while the requirements are unchanged.
install_python_packages() {
  local stamp=".venv/installed-$1" wanted python
  shift
  wanted="$(cat pyproject.toml requirements.txt | cksum) $PWD"
  [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
  if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
    python="$(find_python)"
    "$python" -m venv --clear .venv || {
      echo "Python cannot make a virtual environment. On Debian or Ubuntu: apt install python3-venv" >&2
      return 1
    }
  fi
  echo "Installing Python packages into .venv, which takes a minute or two the first time." >&2
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --prefer-binary "$@"
  echo "$wanted" >"$stamp"
}
