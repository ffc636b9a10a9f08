# shellcheck shell=bash
# Sourced by ./dev: installs the packages that .dev/packages lists for the given groups.

packages_for() {
  local group name
  while read -r group name; do
    [[ " $* " != *" $group "* ]] || echo "$name"
  done <"$(dirname "${BASH_SOURCE[0]}")/packages"
}

is_installed() {
  [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]] && return
  # Other builds of Node include npm, and conflict with Debian's package of it.
  [[ $1 == npm ]] && command -v npm >/dev/null && return
  # Boost 1.81 conflicts with the default version, and serves as well.
  [[ $1 == libboost-dev && -f /usr/include/boost/dll.hpp ]]
}

install_packages() {
  local wanted missing=() name as_root=()
  mapfile -t wanted < <(packages_for "$@")
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    # CMake names each library that it cannot find.
    echo "dev: this is not Debian, so nothing is installed. You need your system's" \
      "equivalents of: ${wanted[*]}" >&2
    command -v cmake >/dev/null || { echo "dev: cmake is missing" >&2 && exit 1; }
    return
  fi
  for name in "${wanted[@]}"; do is_installed "$name" || missing+=("$name"); done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if [[ $EUID -ne 0 ]]; then
    command -v sudo >/dev/null || {
      echo "dev: ask an administrator to run: apt-get install ${missing[*]}" >&2
      exit 1
    }
    as_root=(sudo)
  fi
  echo "dev: installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y -o Dpkg::Use-Pty=0 \
    --no-install-recommends "${missing[@]}" >/dev/null </dev/null
}
