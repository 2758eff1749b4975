"""Plain ASGI beside Streamlit. A host may leave all of it out, so no game depends on it."""
