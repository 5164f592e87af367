"""Times baracuda beside its peers on a GPU. `python -m benchmarks --help` says how."""
