"""Groups tokens into lines, numbers, words and sentences."""
