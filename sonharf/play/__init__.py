"""What runs a live game, without knowing Streamlit."""
