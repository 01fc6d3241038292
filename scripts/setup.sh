# shellcheck shell=bash
# What the other scripts share. All that it prints goes to standard error, and it reads no input,
# so that `scripts/run` can stand in a pipe.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkgconf gettext libcli11-dev libfmt-dev
  nlohmann-json3-dev libsqlite3-dev libsqlitecpp-dev libedit-dev libhwy-dev libutf8proc-dev libncurses-dev
  wfrench)
# shellcheck disable=SC2034  # Used by the scripts that source this one.
test_packages=(doctest-dev librapidcheck-dev python3-pytest zsh fish mandoc parallel jq graphviz
  desktop-file-utils dpkg-dev file tmux ncurses-term locales lintian scowl
  wamerican)

install_packages() {
  command -v apt-get >/dev/null || return 0
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # One unreachable source need not stop the rest.
  if apt-cache show libsqlite3-dev &>/dev/null && ! apt-cache show libsqlitecpp-dev &>/dev/null; then
    echo "This system has no libsqlitecpp-dev. bulls needs Debian 12, Ubuntu 24.04 (with universe) or later." >&2
    return 4
  fi
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    return 4
  fi
}

# Two scripts in one pipeline take turns. The lock is gone before the program starts.
locked() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "$@"
  ) 9>"$root/build/lock" </dev/null >&2
}

# configure PACKAGES_TO_NAME_ON_FAILURE [CMAKE_OPTION...]
configure() {
  local packages=$1
  shift
  cmake -S "$root" --preset release --log-level=WARNING "$@" >/dev/null && return
  rm -f "$root/build/release/build.ninja"
  echo "bulls needs these packages (Debian's names): $packages" >&2
  return 4
}

# Silent when nothing is stale.
build() {
  local folder=$root/build/release
  ninja -C "$folder" "$@" | { grep --line-buffered -Ev '^ninja: (Entering|no work)|Re-checking globbed' || true; }
}

prepare_program() {
  install_packages "${build_packages[@]}"
  if [[ ! -f $root/build/release/build.ninja ]]; then
    echo "Building bulls. The first time takes a minute or two." >&2
    configure "${build_packages[*]}"
  fi
  build "$@"
}
