# Sourced by the other scripts.
# shellcheck shell=sh

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Installs those of the given Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so assuming that it has the likes of: $*" >&2
    return
  fi
  missing=
  for package in "$@"; do
    status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) || true
    [ "$status" = installed ] || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  as_root=
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail \
      "These packages are missing, and only root can install them:" \
      "  apt-get install$missing" \
      "docs/installation.md shows how to build without root."
    as_root=sudo
  fi
  echo "Installing$missing" >&2
  # One unreachable third-party source fails the update, but need not stop the installation.
  $as_root apt-get update -qq || true
  # shellcheck disable=SC2086 # One word for each package.
  $as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends $missing >/dev/null ||
    fail "Cannot install$missing. docs/installation.md lists other sources."
}

# Installs a linker, and the given packages of LLVM 22 unless the user has chosen another copy.
install_toolchain() {
  command -v cargo >/dev/null || fail "Cannot find cargo. Install Rust first: https://rustup.rs"
  if [ -n "${LLVM_SYS_221_PREFIX:-}" ]; then
    set --
  fi
  install_packages g++ "$@"
}
