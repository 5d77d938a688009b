"""Learns the scorecard: rules that propose candidates generously, and weighted votes that decide them."""
