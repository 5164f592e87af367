"""The plans and functions, one package per family."""
