#!/usr/bin/env bash
# fetch_sources.sh FOLDER: unpacks Debian's source of each library that the player links, as
# FOLDER/PACKAGE. Debian has no WebAssembly builds of them. It changes nothing outside the folder.
set -euo pipefail
packages=(libjpeg-turbo libmd libpng1.6 libyaml lua5.4 pugixml utf8proc zlib)

mkdir -p "$1"
cd "$1"
missing=()
for package in "${packages[@]}"; do [[ -d $package ]] || missing+=("$package"); done
((${#missing[@]})) || exit 0
if ! command -v apt-get >/dev/null; then
  echo "dev: this is not Debian; unpack Debian 12's sources of these in $PWD: ${missing[*]}" >&2
  exit 2
fi

# Few systems list source packages, so apt is given a list of its own, with the system's mirrors.
echo "dev: fetching the sources of ${missing[*]}" >&2
rm -rf apt
mkdir -p apt/lists/partial
# shellcheck disable=SC2016  # These are apt's fields, and not the shell's.
apt-get indextargets --format '$(REPO_URI) $(RELEASE)' \
  'Origin: Debian' 'Component: main' 'Identifier: Packages' | sort -u |
  sed 's|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & main|' >apt/sources.list
if [[ ! -s apt/sources.list ]]; then
  echo "dev: apt knows no Debian mirror; run 'apt-get update' and try again" >&2
  exit 2
fi
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
  -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
(cd apt && "${apt[@]}" source --download-only --only-source "${missing[@]}" >/dev/null)
for package in "${missing[@]}"; do
  dpkg-source -q --no-check --no-copy --extract apt/"$package"_*.dsc "apt/$package" >/dev/null
  mv "apt/$package" .
done
rm -rf apt
