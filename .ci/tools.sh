# shellcheck shell=bash
# Installs what the checks need and the machine lacks. Sourced from the repository's root.

TOOLS=${PUZZLE_LS_TOOLS:-$PWD/.tools}
WASM_TARGET=${CARGO_TARGET_DIR:-$PWD/target}/wasm

apt_install() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Unless the program that is named first is on PATH, installs the Debian packages after it.
apt_program() {
  command -v "$1" >/dev/null || apt_install "${@:2}"
}

# Installs a conda-forge package in a folder of its own, and prints that folder. Further arguments go to micromamba.
conda_prefix() {
  local prefix=$TOOLS/${1//=/-}
  if [[ ! -d $prefix/conda-meta ]]; then
    command -v micromamba >/dev/null || { echo "Install micromamba, which is needed to fetch $1." >&2; exit 1; }
    micromamba create -y -q -p "$prefix" -c conda-forge "$@" >&2 || exit
  fi
  echo "$prefix"
}

# Builds the server, unless PUZZLE_LS names one.
build_server() {
  [[ -n ${PUZZLE_LS:-} ]] && return
  cargo build --release --locked
  export PUZZLE_LS=${CARGO_TARGET_DIR:-$PWD/target}/release/puzzle-ls
}

# Installs Chromium, unless CHROMIUM names a browser.
find_chromium() {
  [[ -n ${CHROMIUM:-} ]] || apt_program chromium chromium
  CHROMIUM=${CHROMIUM:-$(command -v chromium)}
  export CHROMIUM
}

# Chromium tries outside addresses whatever its flags, so a command gets only loopback where that is allowed.
without_network() {
  if unshare -n true 2>/dev/null; then
    apt_program ip iproute2
    unshare -n sh -c 'ip link set lo up && "$@"' sh "$@"
  else
    "$@"
  fi
}

# Runs cargo with a Rust that can compile to WebAssembly. conda-forge has that target's library for a later Rust only.
wasm_cargo() {
  local toolchain
  toolchain=$(rustc --print sysroot)
  if [[ ! -d $toolchain/lib/rustlib/wasm32-unknown-unknown ]]; then
    toolchain=$(conda_prefix rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0)
  fi
  # The module is handed out, so its messages must not name this machine's folders.
  PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$WASM_TARGET CARGO_BUILD_TARGET=wasm32-unknown-unknown \
    RUSTFLAGS="-Ctarget-feature=+simd128 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" cargo "$@"
}
