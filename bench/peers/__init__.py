"""Each workload tuned by hand, as its user would write it without gpurisk."""
