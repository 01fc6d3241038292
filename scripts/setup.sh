# shellcheck shell=bash
# What the other scripts share. All that it prints goes to standard error, and it reads no input,
# so that `scripts/run` can stand in a pipe.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkgconf gettext libcli11-dev libfmt-dev
  nlohmann-json3-dev libsqlite3-dev libsqlitecpp-dev libedit-dev libhwy-dev libutf8proc-dev libncurses-dev
  wfrench)
test_packages=(doctest-dev librapidcheck-dev python3-pytest zsh fish mandoc parallel jq graphviz
  desktop-file-utils dpkg-dev file tmux ncurses-term locales lintian scowl
  wamerican)

# conda-forge's names for the same. It has no dictionaries and none of Debian's own tools.
conda_build_packages=(gxx binutils cmake ninja pkg-config gettext-tools cli11 fmt nlohmann_json libsqlite
  sqlitecpp libedit libhwy libutf8proc ncurses)
conda_test_packages=(doctest rapidcheck pytest zsh fish parallel jq graphviz file tmux git)
conda_prefix=$root/build/conda

# Asking sudo on behalf of someone who may not use it would only get them reported.
may_install() {
  ((EUID == 0)) && return
  command -v sudo >/dev/null && { sudo -n true 2>/dev/null || id -Gn | grep -qwE 'sudo|admin'; }
}

install_packages() {
  command -v apt-get >/dev/null || return 0
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if may_install; then
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # One unreachable source need not stop the rest.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2 && return
  fi
  echo "Root can install what is missing: apt-get install ${missing[*]}" >&2
  return 4
}

# conda_install PREFIX PACKAGE...: adds the packages to that folder. The downloads stay under build/.
conda_install() {
  local prefix=$1 manager verb=create
  shift
  [[ -f $prefix/packages ]] && ! printf '%s\n' "$@" | grep -qvxFf "$prefix/packages" && return
  if ! manager=$(type -P micromamba || type -P mamba || type -P conda); then
    echo "With micromamba, mamba or conda on the path, these come from conda-forge and need no root: $*" >&2
    return 4
  fi
  echo "Installing from conda-forge: $*" >&2
  [[ -d $prefix/conda-meta ]] && verb=install
  CONDA_PKGS_DIRS=$root/build/conda-downloads MAMBA_ROOT_PREFIX=$root/build/conda-downloads \
    "$manager" "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "$@" </dev/null >&2 || return 4
  printf '%s\n' "$@" >>"$prefix/packages"
}

uses_conda() { [[ -f $conda_prefix/packages ]]; }

enter_conda() {
  export PATH=$conda_prefix/bin:$PATH CC=gcc CXX=g++ CMAKE_PREFIX_PATH=$conda_prefix
}

# Two scripts in one pipeline take turns. The lock is gone before the program starts.
locked() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "$@"
  ) 9>"$root/build/lock" </dev/null >&2
}

# provide ON|OFF: gets what the program needs, and with ON what its tests need, and configures the
# build. The system's packages come first, and conda-forge's where those cannot be had.
provide() {
  local debian=("${build_packages[@]}") conda=("${conda_build_packages[@]}") option=''
  if [[ $1 == ON ]]; then
    debian+=("${test_packages[@]}") conda+=("${conda_test_packages[@]}") option=-DBULLS_TESTS=ON
  fi
  if ! uses_conda; then
    if command -v apt-get >/dev/null; then
      install_packages "${debian[@]}" && { configure ${option:+"$option"}; return; }
    else
      configure ${option:+"$option"} 2>/dev/null && return
      echo "This system lacks some of these (Debian's names): ${debian[*]}" >&2
    fi
    conda_install "$conda_prefix" "${conda[@]}"
    rm -rf "$root/build/release"
  fi
  conda_install "$conda_prefix" "${conda[@]}"
  enter_conda
  configure ${option:+"$option"}
}

# configure [CMAKE_OPTION...]: with no option, a build that is configured stays as it is.
configure() {
  (($# == 0)) && [[ -f $root/build/release/build.ninja ]] && return
  # The libraries' own CMake files draw warnings, which matter only if it fails.
  local complaints
  complaints=$(cmake -S "$root" --preset release --log-level=WARNING "$@" 2>&1 >/dev/null) && return
  echo "$complaints" >&2
  rm -f "$root/build/release/build.ninja"
  return 4
}

# Silent when nothing is stale.
build() {
  local folder=$root/build/release
  ninja -C "$folder" "$@" | { grep --line-buffered -Ev '^ninja: (Entering|no work)|Re-checking globbed' || true; }
}

prepare_program() {
  [[ -f $root/build/release/build.ninja ]] || echo "Building bulls. The first time takes a minute or two." >&2
  provide OFF
  build "$@"
}
