# What .ci/python needs. PettingZoo is not on conda-forge; its tests run wherever it is installed.
channels: [conda-forge]
dependencies:
  - python=3.12
  - pip
  - hatchling
  - jpype1
  - numpy
  - gymnasium
  - pytorch-cpu
  - matplotlib-base
  - ruff
  - mypy
  - pytest
