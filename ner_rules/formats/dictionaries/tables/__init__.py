"""Reads gazetteers from tables: CSV, TSV, workbooks and the exports of known vocabularies."""
