"""SQL aggregates as DataFrames."""
