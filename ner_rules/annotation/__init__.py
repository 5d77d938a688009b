"""Makes and corrects gold by hand: the sample to label, hints of likely misses, the files, and the estimate."""
