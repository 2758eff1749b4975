import socket

from sonharf.ui.prompt_replies import send_without_delay


def is_undelayed(listener):
    with socket.create_connection(listener.getsockname()), listener.accept()[0] as accepted:
        return bool(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))


def test_connections_to_the_port_and_to_no_other_are_answered_without_delay():
    with socket.create_server(("127.0.0.1", 0)) as ours:
        with socket.create_server(("127.0.0.1", 0)) as other:
            send_without_delay(ours.getsockname()[1])
            assert not is_undelayed(other)
        send_without_delay(ours.getsockname()[1])  # a closed socket is no trouble
        assert is_undelayed(ours)
