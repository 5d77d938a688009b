"""Checks, cleans and builds gazetteers."""
