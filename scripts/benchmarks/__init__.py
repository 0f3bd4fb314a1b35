"""The measurements behind docs/manual/performance.md. `scripts/bench` runs them."""
