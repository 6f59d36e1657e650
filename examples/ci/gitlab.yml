# For .gitlab-ci.yml. It expects cuda-tidy as a submodule at third_party/cuda-tidy.
variables:
  GIT_SUBMODULE_STRATEGY: normal

lint:
  stage: test
  image: buildpack-deps:bookworm
  # Keeps the wheel, which takes minutes to build.
  cache:
    key:
      files: [third_party/cuda-tidy]
    paths: [third_party/cuda-tidy/dist]
    when: always
  # End each line with `|| exit $?`. Without it the runner turns any failure into
  # status 1, which allow_failure excuses. Use `|| exit 2` for commands of your own.
  script:
    # This is cmake, with nvcc installed and compile_commands.json turned on.
    - third_party/cuda-tidy/utils/ci/configure -S . -B build || exit $?
    - third_party/cuda-tidy/utils/ci/lint cuda-tidy-results -p build --exclude=third_party || exit $?
    # Without CMake, give the sources and their flags in place of those two lines:
    # - third_party/cuda-tidy/utils/ci/lint cuda-tidy-results src -- -Iinclude -std=c++17 || exit $?
  # Findings fail the pipeline once the GPU confirms them. Remove this to fail on any.
  allow_failure:
    exit_codes: 1
  artifacts:
    when: always
    paths: [cuda-tidy-results]
    reports:
      codequality: cuda-tidy-results/code-quality.json

confirm:
  stage: test
  needs: [lint]
  tags: [gpu]
  script:
    # To confirm findings in host code too, add --program after the folder, here and in
    # the lint job. Your program then runs on this machine.
    - third_party/cuda-tidy/utils/ci/confirm cuda-tidy-results || exit $?
  artifacts:
    when: always
    paths: [cuda-tidy-results/verdicts.md]
    reports:
      junit: cuda-tidy-results/verdicts.xml
