#!/usr/bin/env bash
# Installs the packages of package-lock.json beside it, unless they are there already.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
cmp -s package-lock.json node_modules/.installed && exit
npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier >&2
cp package-lock.json node_modules/.installed
