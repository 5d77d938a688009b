"""A Pack compiled and run. docs/architecture.md explains how the parts fit."""
