#!/usr/bin/env bash
# sort_folders.sh SOURCE: lists the folders of the source, each before all those that it includes.
# If they include each other in a circle there is no such order, and tsort names them and fails.
set -euo pipefail
cd "$1"
grep -r --include='*pp' '^#include "twinlamp/' zmachine native session frontends |
  sed -E 's|^(.*)/[^/]*:#include "twinlamp/(.*)/[^/]*".*|\1 \2|' |
  sort -u | tsort
