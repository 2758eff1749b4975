"""The Streamlit screens and their browser components."""
