#!/usr/bin/env bash
# Runs Windows' Python on this checkout, under Wine, such as:  tools/wine.sh -m pytest tests/scenes
# It needs wine and micromamba, and for a window a display. The first call makes build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
place=${WINE_FOLDER:-$PWD/build/wine}
export WINEPREFIX=$place/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree=;mshtml=;wbemprox=;winedbg.exe=' # no installers, and no WMI, which crashes Wine 8
if [ ! -d "$place/python" ]; then
  micromamba create --yes --prefix "$place/python" --platform win-64 --override-channels -c conda-forge python=3.12 >&2
  wine winecfg -v win10 >&2
fi
if [ pyproject.toml -nt "$place/installed" ]; then
  # pip judges markers by this system, so what only Windows needs is named here. numpy 2 crashes Wine 8.
  pip install --quiet --upgrade --no-compile --only-binary=:all: --platform win_amd64 --python-version 3.12 \
    --target "$place/python/Lib/site-packages" ".[test,app]" pip colorama pefile pywin32-ctypes "numpy<2" >&2
  rm -r "$place/python/Lib/site-packages/tabletop" # so that the checkout is what runs
  echo 'import _winapi; del _winapi.CopyFile2' >"$place/python/Lib/site-packages/sitecustomize.py" # Wine 8 aborts in it
  touch "$place/installed"
fi
PYTHONPATH=$(winepath -w "$PWD") wine "$place/python/python.exe" "$@" </dev/null 2>&1 | cat # it wants pipes
