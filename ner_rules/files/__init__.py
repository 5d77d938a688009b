"""Bytes and text on disk: finding files, decoding, compression and atomic writes."""
