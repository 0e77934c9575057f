"""Tents beside its peers, measured in one run. `make bench` runs every part."""
