# shellcheck shell=bash
# Set-up that the scripts share. All of it speaks on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
deps=$root/.deps
own_toolkit=$deps/cuda/nvidia/cu13

say() { echo "cuda-tidy: $*" >&2; }

# Installs whichever of the Debian packages given are missing.
need_packages() {
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query -Wf '${Status}' "$package" 2>/dev/null) == *' installed' ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update >&2 &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# Runs pip in a virtual environment of the project's own.
pip_install() {
  need_packages python3 python3-venv || return
  [[ -x $deps/venv/bin/pip ]] || /usr/bin/python3 -m venv "$deps/venv" || return
  "$deps/venv/bin/pip" install --quiet "$@" >&2
}

# Puts nvcc on PATH: the machine's own, or else NVIDIA's wheels in .deps.
need_toolkit() {
  local toolkit
  command -v nvcc >/dev/null && return
  for toolkit in "${CUDA_PATH:-}" "${CUDA_HOME:-}" /usr/local/cuda /opt/cuda; do
    [[ -n $toolkit && -x $toolkit/bin/nvcc ]] && PATH=$toolkit/bin:$PATH && return
  done
  if [[ ! -e $own_toolkit/lib64 ]]; then
    say "installing the CUDA 13.0 compiler and headers in $deps"
    pip_install --upgrade --target "$deps/cuda" \
      {nvidia-cuda-{nvcc,crt,runtime,cccl},nvidia-nvvm}'==13.0.*' \
      'nvidia-curand==10.4.0.*' || return
    # nvcc and CMake look for these names, which the wheels lack.
    ln -sf libcudart.so.13 "$own_toolkit/lib/libcudart.so" &&
      ln -s lib "$own_toolkit/lib64" || return
  fi
  PATH=$own_toolkit/bin:$PATH
}

need_compiler() {
  need_packages ccache clang-22 cmake g++ libclang-22-dev libclang-cpp22-dev \
    libgtest-dev libz3-dev lld-22 llvm-22-dev ninja-build
}

# Builds the targets given, or everything.
build() {
  need_compiler || return
  need_toolkit || return
  if [[ ! -f $root/build/build.ninja ]]; then
    cmake -S "$root" --preset default -DCUDA_TIDY_TOOLKIT="$own_toolkit" >&2 || return
  fi
  cmake --build "$root/build" --target "${@:-all}" >&2
}
