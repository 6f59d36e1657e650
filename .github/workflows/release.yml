# Builds the wheel for a tag, tries it on the oldest glibc that it claims, and publishes it.
# PyPI must know this workflow and its environment as a trusted publisher.
name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: utils/wheel --manylinux
      - name: The tag is the wheel's version
        run: ls dist/cuda_tidy-"${GITHUB_REF_NAME#v}"-*.whl
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist

  try:
    needs: build
    runs-on: ubuntu-24.04
    container: quay.io/pypa/manylinux_2_28_x86_64
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: wheel
          path: dist
      - run: |
          python3.12 -m venv /tmp/venv && /tmp/venv/bin/pip install dist/*.whl
          /tmp/venv/bin/cuda-tidy --exit-zero examples/add.cu | grep cuda-bounds-guard

  publish:
    needs: try
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: wheel
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
