# For .github/workflows/. It expects cuda-tidy as a submodule at third_party/cuda-tidy.
name: cuda-tidy
on: [push, pull_request]
permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    permissions:
      contents: read
      # For the SARIF upload. Only a private repository needs the second.
      security-events: write
      actions: read
    outputs:
      status: ${{ steps.lint.outputs.status }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - name: Keep the wheel, which takes minutes to build
        uses: actions/cache@v4
        with:
          path: third_party/cuda-tidy/dist
          key: cuda-tidy-${{ hashFiles('.git/modules/third_party/cuda-tidy/HEAD') }}
      # This is cmake, with nvcc installed and compile_commands.json turned on.
      - name: Configure
        run: third_party/cuda-tidy/utils/ci/configure -S . -B build
      # Findings are annotated here, and fail the pipeline once the GPU confirms them.
      # Remove continue-on-error to fail on any finding.
      - id: lint
        uses: ./third_party/cuda-tidy
        continue-on-error: true
        with:
          arguments: |
            -p
            build
            --exclude=third_party
          # Without CMake, drop the Configure step, and give the sources and their flags:
          # arguments: |
          #   src
          #   --
          #   -Iinclude
          #   -std=c++17
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: cuda-tidy-results/cuda-tidy.sarif
      - uses: actions/upload-artifact@v4
        with:
          name: cuda-tidy-results
          path: cuda-tidy-results
          include-hidden-files: true
      - name: Fail if a file could not be checked
        if: steps.lint.outputs.status != '0' && steps.lint.outputs.status != '1'
        run: exit 2

  confirm:
    needs: lint
    # The bundle is code that runs on your machine, so leave out pull requests from forks.
    if: needs.lint.outputs.status == '1' && !github.event.pull_request.head.repo.fork
    runs-on: [self-hosted, linux, x64]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: actions/download-artifact@v4
        with:
          name: cuda-tidy-results
          path: cuda-tidy-results
      # To confirm findings in host code too, add --program here, and as the first of
      # the lint step's arguments. Your program then runs on this machine.
      - run: third_party/cuda-tidy/utils/ci/confirm cuda-tidy-results
