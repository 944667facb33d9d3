#!/usr/bin/env bash
# assemble.sh FOLDER: makes FOLDER/player.html, the page that `twinlamp publish` puts a game into,
# from page/ and from what `./dev web` has left in the folder: engine/, sources/ and tools/.
set -euo pipefail
shopt -s inherit_errexit
page=$(cd "$(dirname "$0")/../page" && pwd)
cd "$1"
modules=$PWD/tools/node_modules
emscripten=$(em-config EMSCRIPTEN_ROOT)

bundle() {
  NODE_PATH=$modules:$PWD/engine "$modules/.bin/esbuild" --bundle --minify --log-level=warning \
    --target=chrome120,firefox121,safari17.2 --legal-comments=none --loader:.woff2=dataurl "$@"
}

# licence NAME FILE...
licence() {
  printf '==== %s ====\n\n' "$1"
  cat "${@:2}"
  printf '\n\n'
}

licences() {
  printf 'The player in this page holds these libraries and typefaces. It is based in part on the\n'
  printf 'work of the Independent JPEG Group.\n\n'
  local folder
  for folder in sources/*/; do licence "$(basename "$folder")" "$folder/debian/copyright"; done
  licence fmt /usr/share/doc/libfmt-dev/copyright
  licence "JSON for Modern C++" /usr/share/doc/nlohmann-json3-dev/copyright
  licence fzstd "$modules/fzstd/LICENSE"
  licence Emscripten "$emscripten/LICENSE"
  licence musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
  licence "LLVM's libc++, libc++abi and compiler-rt" "$emscripten/system/lib/libcxx/LICENSE.TXT"
  for folder in "$modules"/@fontsource/*/; do licence "$(basename "$folder")" "$folder/LICENSE"; done
}

mkdir -p parts
bundle "$page/main.ts" >parts/script
bundle "$page/worker.ts" --define:import.meta.url=location.href >parts/worker
bundle "$page/styles/page.css" >parts/style
if [[ engine/engine.wasm -nt parts/engine ]]; then
  zstd -19 --quiet --force engine/engine.wasm -o parts/engine
fi
licences | gzip -9 --no-name | base64 --wrap=0 >parts/licences

node "$page/../building/fill_page.mjs" "$page/page.html" parts >player.html.new
mv player.html.new player.html
