#!/usr/bin/env bash
# Install Debian's headless Chromium for the browser tests. It does nothing if a Chromium is on PATH.
set -euo pipefail

for name in chromium-headless-shell chromium chromium-browser google-chrome; do
  if command -v "$name" >/dev/null; then
    exit 0
  fi
done

if ! command -v apt-get >/dev/null; then
  echo "No Chromium is on PATH, and there is no apt-get. Install Chromium, then run this again." >&2
  exit 1
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" -ne 0 ]; then
  as_root=(sudo "${as_root[@]}")
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation
