"""Filters out the harmless traceback that Streamlit logs when a tab closes during a reply."""

import logging


def keep_hangups_out_of_the_log() -> None:
    logging.getLogger("uvicorn.error").addFilter(_is_no_hangup)


def _is_no_hangup(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return type(error).__name__ != "WebSocketDisconnected"  # older Starlettes lack the class
