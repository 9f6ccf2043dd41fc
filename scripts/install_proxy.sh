#!/usr/bin/env bash
# Unpack Debian's nginx in build/nginx, for the test behind a reverse proxy.
# Installing the package would also start it as a service.
set -euo pipefail
cd "$(dirname "$0")/.."

if command -v nginx >/dev/null || [ -x build/nginx/usr/sbin/nginx ]; then
  exit 0
fi
mkdir -p build/nginx
cd build/nginx
if ! apt-get download -qq nginx 2>/dev/null; then
  apt-get update -qq
  apt-get download -qq nginx
fi
dpkg -x nginx_*.deb .
