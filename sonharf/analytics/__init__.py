"""SQL totals as DataFrames, and the statistics that follow from them."""
