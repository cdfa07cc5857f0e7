#!/usr/bin/env bash
# Builds, runs, tests and packs Giga-Reversi. Each command installs what it lacks, and says so.
set -euo pipefail

readonly USAGE="Usage: ./build.sh COMMAND

  run [ARGUMENTS]   build and start the game
  test [PART...]    run the checks: lint, rust, browser, window, or all of them
  test platforms    play under Wine, in WebKit, in Firefox and under Wayland; check macOS and Arm
  web               build the static site in dist/
  serve [FLAGS]     build the site and serve it with live games; --lan lets other devices in
  dist              pack the programs, for here and for Windows, and the site in target/packages/"

readonly WASM=wasm32-unknown-unknown
readonly WINDOWS=x86_64-pc-windows-gnu
readonly MACOS=aarch64-apple-darwin
readonly ARM=aarch64-unknown-linux-gnu
readonly MINGW=x86_64-w64-mingw32
# Installed from conda-forge where rustup cannot supply a target.
readonly CONDA_RUST=1.96.0
readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/giga-reversi
readonly CONDA_RUST_HOME=$TOOLS/rust-$CONDA_RUST
readonly CONDA_SOURCE_HOME=$TOOLS/rust-source-$CONDA_RUST
readonly CONDA_MACOS_HOME=$TOOLS/rust-macos-$CONDA_RUST
readonly RUSTUP_PATIENCE_SECONDS=60
# The end-to-end tests spend much of their time waiting.
readonly TEST_FILES_AT_ONCE=3

readonly CALLER_DIR=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"
readonly TARGET=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf 'build.sh: %s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Installing

# Installs Debian packages, or names the command that would.
install_packages() {
  local sudo=()
  has apt-get || die "install your system's equivalent of these Debian packages: $*"
  if ((EUID != 0)); then
    has sudo || die "as root, run: apt-get install $*"
    sudo=(sudo)
  fi
  say "installing $*"
  "${sudo[@]}" apt-get update -qq >&2 || say "could not refresh the package lists"
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "$@" >&2 ||
    die "that failed; run: sudo apt-get install $*"
}

# Each argument is a program, or PROGRAM:PACKAGE where the names differ.
need_programs() {
  local need missing=()
  for need; do
    has "${need%%:*}" || missing+=("${need##*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# What the native game links to, and what it loads when it opens its window. The compiler is
# asked, because ldconfig's cache does not notice a new -dev package.
need_window_libraries() {
  [[ $(uname) == Linux ]] || return 0
  local need missing=()
  for need in libasound.so:libasound2-dev libX11.so.6:libx11-6 libXi.so.6:libxi6 \
    libxkbcommon.so.0:libxkbcommon0 libGL.so.1:libgl1; do
    [[ $(cc -print-file-name="${need%:*}") == /* ]] || missing+=("${need#*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# Offline, rustup waits for ever. macOS has no `timeout`, so there it may.
try_rustup() {
  has rustup || return 1
  say "running rustup $*"
  if has timeout; then timeout "$RUSTUP_PATIENCE_SECONDS" rustup "$@"; else rustup "$@"; fi
}

# Puts conda-forge's packages on the path, from the folder $1, where they are installed at first.
use_conda() {
  if [[ ! -d $1/bin ]]; then
    has micromamba || return 1
    say "installing ${*:2} from conda-forge in $1"
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2 || return 1
  fi
  PATH=$1/bin:$PATH
}

use_conda_rust() { use_conda "$CONDA_RUST_HOME" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"; }

has_new_enough_rust() {
  local oldest ours
  has cargo || return 1
  oldest=$(manifest_value rust-version)
  ours=$(rustc --version | cut -d ' ' -f 2)
  [[ $(printf '%s\n' "$oldest" "$ours" | sort -V | head -n 1) == "$oldest" ]]
}

has_target() { [[ -d $(rustc --print target-libdir --target "$1") ]]; }

need_rust() {
  need_programs cc:build-essential
  has_new_enough_rust || use_conda_rust ||
    die "install Rust $(manifest_value rust-version) or newer: see rustup.rs, or run: rustup update"
}

# A subshell keeps the other toolchain, if one is needed, away from the native builds.
wasm_cargo() (
  if ! has_target $WASM; then
    { [[ ! -d $CONDA_RUST_HOME ]] && try_rustup target add $WASM; } || use_conda_rust ||
      die "the WebAssembly target is missing; run: rustup target add $WASM"
  fi
  cargo "$1" --locked --target $WASM --target-dir "$TARGET/web" "${@:2}"
)

# Whether there is a way to build for Windows. conda-forge has the source of its standard library.
find_windows_tools() {
  [[ $(uname) == Linux ]] && (need_programs $MINGW-gcc:gcc-mingw-w64-x86-64-win32) || return 1
  has_target $WINDOWS || [[ -d $CONDA_SOURCE_HOME ]] || try_rustup target add $WINDOWS ||
    (use_conda "$CONDA_SOURCE_HOME" "rust=$CONDA_RUST" "rust-src=$CONDA_RUST")
}

windows_cargo() (
  local flags=() object
  if ! has_target $WINDOWS; then
    use_conda "$CONDA_SOURCE_HOME"
    export RUSTC_BOOTSTRAP=1
    flags=(-Z build-std)
    # The two start-up objects that rustup's target brings along.
    mkdir -p "$(rustc --print target-libdir --target $WINDOWS)"
    for object in rsbegin rsend; do
      rustc --target $WINDOWS --emit obj --cap-lints allow \
        -o "$(rustc --print target-libdir --target $WINDOWS)/$object.o" \
        "$CONDA_SOURCE_HOME/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
  fi
  cargo "$1" --locked --target $WINDOWS --target-dir "$TARGET/windows" "${flags[@]}" "${@:2}"
)

need_node_modules() {
  need_programs node:nodejs npm
  [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] && return
  say "installing the JavaScript test tools in tests/node_modules"
  npm ci --prefix tests --no-audit --no-fund >&2
}

# Unpacked and not installed, because installing it would start a public server.
need_nginx() {
  PATH=$PATH:/usr/sbin:$TOOLS/nginx/usr/sbin
  ! has nginx || return 0
  has apt-get || die "install nginx"
  say "unpacking Debian's nginx in $TOOLS/nginx"
  mkdir -p "$TOOLS/nginx"
  (cd "$TOOLS/nginx" && apt-get download -qq nginx && dpkg --extract nginx_*.deb .) >&2
}

manifest_value() { sed -n "s/^$1 = \"\(.*\)\"$/\1/p" Cargo.toml | head -n 1; }

# Building

build_native() {
  need_window_libraries
  cargo build --locked --release
}

# The server needs no window and no sound.
readonly SERVER=(--release --no-default-features --features server --bin giga-serve)

build_windows() {
  local icon=$TARGET/windows/icon.o
  mkdir -p "$TARGET/windows"
  echo '1 ICON "assets/giga-reversi.ico"' | $MINGW-windres --output "$icon"
  windows_cargo build "${SERVER[@]}"
  windows_cargo build --release --bin giga-cli
  windows_cargo rustc --release --bin giga-reversi -- -C link-arg="$icon"
}

# Where the sources of the crates for target $1 are, one folder a line.
crate_folders() {
  cargo metadata --locked --format-version 1 --all-features --filter-platform "$1" |
    grep -o '"manifest_path":"[^"]*"' | cut -d '"' -f 4 | sed 's/Cargo.toml$//'
}

# Lists the crates compiled in for target $1, a line each: name, version, folder and licence. The
# other arguments go to cargo.
list_crates() {
  local folders crate version licence
  folders=$(crate_folders "$1")
  cargo tree --locked --target "$@" --edges normal,no-proc-macro --no-dedupe --prefix none \
    --format '{p} {l}' | tail -n +2 | sort -u | while read -r crate version licence; do
    printf '%s\t' "$crate" "$version" "$(grep -F "/$crate-${version#v}/" <<<"$folders")"
    echo "$licence"
  done
}

# The licence files of the crate in folder $1, with those of the code that it has taken in.
licence_files() {
  find "$1" -name tests -prune -o -type f ! -name '*.rs' -print | sort |
    grep -iE '/((un)?licen[cs]e|copying|copyright|notice)[^/]*$|/licenses/' || true
}

print_mit_licence() { sed "s|^Copyright .*|Copyright (c) $1|" LICENSE; }

# Prints the licences, which ask to travel with the programs, of the crates listed on its input.
# Some crates name theirs and leave its text out.
print_crate_licences() {
  local crates crate version folder licence files other
  crates=$(sort -u)
  printf '===== The Rust standard library (MIT OR Apache-2.0)\n\n'
  print_mit_licence "The Rust Project Contributors"
  while IFS=$'\t' read -r crate version folder licence; do
    printf '\n===== %s %s (%s)\n\n' "$crate" "$version" "$licence"
    files=$(licence_files "$folder")
    if [[ -z $files && $licence == *MIT* && $licence != *AND* ]]; then
      print_mit_licence "the authors of $crate"
      continue
    fi
    while [[ -z $files ]] && read -r other; do files=$(licence_files "$other"); done \
      < <(awk -F '\t' -v licence="$licence" '$4 == licence { print $3 }' <<<"$crates")
    [[ -n $files ]] || die "no text of $crate's licence, $licence, was found"
    tr '\n' '\0' <<<"$files" | xargs -0 cat
  done <<<"$crates"
}

# Every package holds the site. The native ones, for target $1, hold the programs too.
print_package_licences() {
  {
    list_crates $WASM --all-features
    [[ -z ${1:-} ]] || list_crates "$1" --features server
  } | print_crate_licences
}

# Cuts the game $1 in two, in the folder $2: game.wasm, and late.wasm with the code that only late
# screens reach.
split_game() {
  local part
  need_programs wasm-opt:binaryen
  mkdir -p "$2"
  [[ $2/done -nt $1 && $2/done -nt build.sh ]] && return
  wasm-opt "$1" --quiet --print-call-graph | awk -f src/late-functions.awk >"$2/late-functions"
  wasm-split "$1" --split-funcs="@$2/late-functions" -o1 "$2/game.wasm" -o2 "$2/late.wasm"
  # Whoever overrides the profile wants a quick build. Inlining makes the file compress worse.
  [[ -n ${CARGO_PROFILE_PAGE_OPT_LEVEL:-} ]] || for part in "$2"/{game,late}.wasm; do
    wasm-opt -Oz --one-caller-inline-max-function-size 0 "$part" -o "$part"
  done
  touch "$2/done"
}

# Everything that the page loads goes in a folder named after its content, so that no cache can
# ever mix two versions.
build_web() {
  local built=$TARGET/web/$WASM version files engine_bytes template packs
  # Otherwise the linker pads every address to five bytes.
  local tight=(-- -C link-arg=--compress-relocations)
  # Where the build script has put the packs of assets. The cut needs the functions' names.
  packs=$(wasm_cargo rustc --profile page --bin giga-reversi \
    --message-format json-render-diagnostics -- -C strip=debuginfo |
    grep -o '"out_dir":"[^"]*/giga-reversi-[^/]*/out"' | cut -d '"' -f 4)
  split_game "$built/page/giga-reversi.wasm" "$built/split"
  RUSTFLAGS="-C target-feature=+simd128" wasm_cargo rustc --profile worker --bin giga-engine \
    --no-default-features --features worker "${tight[@]}"
  wasm_cargo rustc --profile page --bin giga-reader --no-default-features --features worker \
    "${tight[@]}"

  rm -rf dist
  mkdir -p dist/new
  cp assets/web/*.js assets/web/*.css "$(crate_folders $WASM | grep /miniquad-)js/gl.js" dist/new/
  cp "$packs"/pack-*.txt dist/new/
  rm dist/new/service-worker.js dist/new/pack-first.txt
  cp "$built"/split/{game,late}.wasm dist/new/
  cp "$built/page/giga-reader.wasm" dist/new/reader.wasm
  cp "$built/worker/giga-engine.wasm" dist/new/engine.wasm
  cp assets/web/*.png assets/web/manifest.json dist/

  version=v$(cat dist/new/* assets/web/* | cksum | cut -d ' ' -f 1)
  mv dist/new "dist/$version"
  files=$(cd dist && echo "$version"/* ./*.*)
  engine_bytes=$(($(wc -c <"dist/$version/engine.wasm")))
  for template in index.html service-worker.js; do
    sed "s|@VERSION@|$version|; s|@FILES@|$files|; s|@ENGINE_BYTES@|$engine_bytes|" \
      "assets/web/$template" >"dist/$template"
  done
  say "the site is in dist/"
}

# Puts a compressed copy beside each file of the site in $1, for giga-serve to send instead.
compress_site() {
  find "$1" -type f ! -name '*.png' ! -name '*.gz' -exec gzip -9 --keep --force --no-name {} +
}

serve() {
  # A port may be given without its flag.
  [[ ! ${1:-} =~ ^[0-9]+$ ]] || set -- --port "$@"
  build_web
  compress_site dist
  cargo build --locked "${SERVER[@]}"
  exec "$TARGET/release/giga-serve" dist "$@"
}

# Packing

package_name() { echo "giga-reversi-$(manifest_value version)-$1"; }

# To where giga-serve looks for it.
copy_site() {
  cp -R dist "$1"
  compress_site "$1"
}

pack_native() {
  local host native packages=$TARGET/packages
  host=$(rustc --print host-tuple)
  native=$(package_name "$host")
  cargo build --locked "${SERVER[@]}"
  build_native
  mkdir -p "$packages/$native"/{bin,share/{applications,doc/giga-reversi,giga-reversi}}
  mkdir -p "$packages/$native/share/icons/hicolor/512x512/apps"
  cp "$TARGET"/release/{giga-reversi,giga-cli,giga-serve} "$packages/$native/bin/"
  copy_site "$packages/$native/share/giga-reversi/site"
  cp assets/giga-reversi.desktop "$packages/$native/share/applications/"
  cp assets/web/icon-512.png "$packages/$native/share/icons/hicolor/512x512/apps/giga-reversi.png"
  cp -R README.md CHANGELOG.md LICENSE docs "$packages/$native/share/doc/giga-reversi/"
  print_package_licences "$host" >"$packages/$native/share/doc/giga-reversi/LICENSE-CRATES"
  tar -czf "$packages/$native.tar.gz" -C "$packages" "$native"
  rm -r "${packages:?}/$native"
}

pack_web() {
  local packages=$TARGET/packages zip
  zip=$packages/$(package_name web).zip
  (cd dist && zip -qr "$zip" .)
  print_package_licences >"$packages/LICENSE-CRATES"
  zip -qjm "$zip" "$packages/LICENSE-CRATES"
  zip -q "$zip" LICENSE
}

pack_windows() {
  local packages=$TARGET/packages name
  name=$(package_name windows)
  build_windows
  rm -rf "${packages:?}/$name" "$packages/$name.zip"
  mkdir -p "$packages/$name"
  cp "$TARGET/windows/$WINDOWS"/release/{giga-reversi,giga-cli,giga-serve}.exe "$packages/$name/"
  copy_site "$packages/$name/site"
  cp -R README.md CHANGELOG.md docs "$packages/$name/"
  cp LICENSE "$packages/$name/LICENSE.txt"
  print_package_licences $WINDOWS >"$packages/$name/LICENSE-CRATES.txt"
  (cd "$packages" && zip -qrm "$name.zip" "$name")
}

pack() {
  need_programs zip
  rm -rf "$TARGET/packages"
  build_web
  pack_native
  pack_web
  if find_windows_tools; then
    pack_windows
  else
    say "skipping the Windows zip, which needs Linux, mingw-w64 and Rust's target $WINDOWS"
  fi
  ls "$TARGET"/packages/*
}

# Testing

test_lint() {
  local deny=(-- -D warnings)
  need_programs shellcheck
  need_window_libraries
  need_node_modules
  { cargo fmt --version && cargo clippy --version; } &>/dev/null ||
    try_rustup component add rustfmt clippy || die "run: rustup component add rustfmt clippy"

  cargo fmt --check
  shellcheck build.sh .ci/run
  tests/node_modules/.bin/eslint --config tests/eslint.config.js --max-warnings 0 assets tests
  tests/node_modules/.bin/tsc --project tests/tsconfig.page.json
  tests/node_modules/.bin/tsc --project tests/tsconfig.workers.json
  cargo clippy --locked --all-targets "${deny[@]}"
  cargo clippy --locked --all-targets --all-features "${deny[@]}"
  cargo clippy --locked --all-targets --no-default-features "${deny[@]}"
  cargo clippy --locked --no-default-features --features window "${deny[@]}"
  cargo clippy --locked --no-default-features --features server "${deny[@]}"
  wasm_cargo clippy "${deny[@]}"
  wasm_cargo clippy --no-default-features --features worker "${deny[@]}"
}

test_rust() {
  need_window_libraries
  cargo test --locked --features server,workshop
  if [[ -n ${GIGA_TEST_DATA:-} ]]; then
    cargo test --locked --features server,workshop --lib --test integration -- --ignored public_
  fi
}

test_browser() {
  need_programs "${CHROMIUM:-chromium}:chromium" zbarimg:zbar-tools
  need_node_modules
  build_web
  cargo build --locked --features server,workshop --bin giga-cli --bin giga-serve
  GIGA_TEST_WORKER=$(echo dist/*/engine.wasm) \
    cargo test --locked --features server,workshop --lib -- --ignored wasm_kernel
  node --test --test-concurrency=$TEST_FILES_AT_ONCE --test-reporter=spec tests/browser/*.test.js
}

test_window() {
  if [[ $(uname) != Linux ]]; then
    say "skipping the window's tests, which need Linux"
    return
  fi
  need_programs Xvfb:xvfb xdotool xclip openbox faketime
  need_programs "${CHROMIUM:-chromium}:chromium" zbarimg:zbar-tools openssl
  need_nginx
  need_window_libraries
  need_node_modules
  # The window plays live against the page.
  build_web
  cargo build --locked --features server,workshop --bin giga-reversi --bin giga-cli --bin giga-serve
  node --test --test-concurrency=$TEST_FILES_AT_ONCE --test-reporter=spec tests/window/*.test.js
}

# Linking needs Apple's own kit, but checking needs no more than the standard library. So the C that
# a build script would compile is left out.
check_for_macos() (
  if ! has_target $MACOS; then
    { [[ ! -d $CONDA_MACOS_HOME ]] && try_rustup target add $MACOS; } ||
      use_conda "$CONDA_MACOS_HOME" "rust=$CONDA_RUST" "rust-std-$MACOS=$CONDA_RUST" ||
      { say "skipping macOS, which needs Rust's target $MACOS"; exit; }
  fi
  env "CC_${MACOS//-/_}=true" "AR_${MACOS//-/_}=true" cargo clippy --locked --target $MACOS \
    --target-dir "$TARGET/macos" --features server -- -D warnings
)

# The engine's NEON kernel against its portable one, under qemu. conda-forge has no standard library
# for this target, only its source.
check_arm_kernel() (
  local flags=() settings=()
  skip() { say "skipping Arm, which needs Linux, qemu, a cross compiler and Rust's target $ARM"; exit; }
  [[ $(uname) == Linux ]] || skip
  (need_programs aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu qemu-aarch64-static:qemu-user-static) || skip
  [[ $(aarch64-linux-gnu-gcc -print-file-name=libc.so) == /* ]] ||
    (install_packages libc6-dev-arm64-cross) || skip
  if ! has_target $ARM && { [[ -d $CONDA_SOURCE_HOME ]] || ! try_rustup target add $ARM; }; then
    use_conda "$CONDA_SOURCE_HOME" "rust=$CONDA_RUST" "rust-src=$CONDA_RUST" || skip
    settings=(RUSTC_BOOTSTRAP=1)
    flags=(-Z build-std)
  fi
  env "${settings[@]}" CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64-static -L /usr/aarch64-linux-gnu" \
    cargo test --locked --target $ARM --target-dir "$TARGET/arm" "${flags[@]}" \
    --no-default-features --lib engine::tests::kernels
)

# It plays what `dist` packs. What cannot be installed is left to its test, which then shows as
# skipped.
test_platforms() {
  local need
  need_node_modules
  for need in Xvfb:xvfb xdotool unzip wine weston wl-paste:wl-clipboard firefox-esr \
    WebKitWebDriver:webkit2gtk-driver; do
    (need_programs "$need") || true
  done
  has geckodriver || use_conda "$TOOLS/geckodriver" geckodriver || true
  check_for_macos
  check_arm_kernel
  pack
  GIGA_TEST_PACKAGES=$TARGET/packages \
    node --test --test-concurrency=1 --test-reporter=spec tests/platforms/*.test.js
}

run_tests() {
  local part
  (($# > 0)) || set -- lint rust browser window
  for part; do
    [[ $(type -t "test_$part") == function ]] || die "the tests have no part named $part"
    say "testing: $part"
    "test_$part"
  done
  say "passed: $*"
}

main() {
  case ${1:-} in
    run)
      need_rust
      build_native
      cd "$CALLER_DIR"
      exec "$TARGET/release/giga-reversi" "${@:2}"
      ;;
    test) need_rust; run_tests "${@:2}" ;;
    web) need_rust; build_web ;;
    serve) need_rust; serve "${@:2}" ;;
    dist) need_rust; pack ;;
    help | -h | --help) echo "$USAGE" ;;
    *) echo "$USAGE" >&2; exit 2 ;;
  esac
}

main "$@"
