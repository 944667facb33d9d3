#!/usr/bin/env bash
# install_test.sh SOURCE BUILD: installs into a scratch folder, and uses what is there.
set -euo pipefail
source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

cmake --install "$build" --prefix "$scratch/usr" >/dev/null
cartridges=$scratch/usr/lib/twinlamp/cartridges
[[ -z $(find "$cartridges" -type l) ]]

usr/bin/twinlamp compare tutorial tutorial-z --script "$cartridges/tutorial/walkthrough.txt"
for command in $(usr/bin/twinlamp --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
  grep -qw "$command" usr/share/man/man6/twinlamp.6
done

cmake -S "$source/tests/packaging/consumer" -B consumer -G Ninja \
  -DCMAKE_PREFIX_PATH="$scratch/usr" -DPAGE="$source/docs/library.md" >/dev/null
cmake --build consumer
consumer/explorer "$cartridges/tutorial" | tail -n 4 >world.txt
consumer/explorer "$cartridges/tutorial-z.z5" | tail -n 4 >story.txt
grep -q '^north: .' world.txt
diff world.txt story.txt
