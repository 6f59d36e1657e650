# All run the cuda-tidy on PATH, which needs no CUDA toolkit and no GPU.
- id: cuda-tidy
  name: cuda-tidy
  description: Finds index and launch bugs in CUDA code.
  entry: cuda-tidy --affected
  language: system
  files: \.(cuh?|c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl)$
  # One run uses every core, and reports a finding in a shared header once.
  require_serial: true
- id: cuda-tidy-fix
  name: cuda-tidy --fix
  description: Finds index and launch bugs in CUDA code, and mends those that it can.
  entry: cuda-tidy --affected --fix
  language: system
  files: \.(cuh?|c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl)$
  require_serial: true
- id: cuda-tidy-python
  name: cuda-tidy --python
  description: Finds index and launch bugs in the CUDA inside Python files and notebooks.
  entry: cuda-tidy --affected --python
  language: system
  files: \.(py|ipynb)$
  require_serial: true
