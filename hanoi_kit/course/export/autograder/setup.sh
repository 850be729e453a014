#!/usr/bin/env bash
# Gradescope runs this once, to build the image. The kit lies beside it and needs only Python.
set -euo pipefail

has_python() {
  python3 -c 'import ctypes, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null
}

if ! has_python; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes python3
  hash -r
fi
if ! has_python; then
  echo "hanoi-kit needs Python 3.10 or later. Choose the base image Ubuntu 22.04 or later." >&2
  exit 1
fi
