"""Streamlit logs a traceback when a tab closes in the middle of a reply. That is no fault."""

import logging


def keep_hangups_out_of_the_log() -> None:
    logging.getLogger("uvicorn.error").addFilter(_is_no_hangup)


def _is_no_hangup(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return type(error).__name__ != "WebSocketDisconnected"  # older Starlettes lack the class
