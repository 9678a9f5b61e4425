"""Speed as ratios within one run: `python -m benchmarks`. docs/performance.md has the method."""
