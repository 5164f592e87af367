"""Devices, streams, events and memory, on cuda-python. Importing these touches no driver."""
