import logging

from starlette.websockets import WebSocketDisconnected

from sonharf.ui.hangups import keep_hangups_out_of_the_log


def test_a_closed_tab_is_not_logged_and_a_fault_is(caplog):
    keep_hangups_out_of_the_log()
    for error in (WebSocketDisconnected("gone"), RuntimeError("a fault")):
        logging.getLogger("uvicorn.error").error("Exception in ASGI application", exc_info=error)
    assert [str(record.exc_info[1]) for record in caplog.records] == ["a fault"]
