"""A spoken game through nginx. No packet is forwarded between a player and a replica."""

from tests.browser.chain import Player
from tests.hosting.clients import CONNECTIONS, cookies_by_replica, page_on
from tests.hosting.network import UDP
from tests.hosting.stack import HEARING_REPLICA
from tests.servers import wait_until

PATH_IN_USE = """async () => {
  const stats = await connections.findLast((c) => c.connectionState === "connected").getStats();
  const transport = [...stats.values()].find(({ type }) => type === "transport");
  const pair = stats.get(transport.selectedCandidatePairId);
  const [near, far] = [stats.get(pair.localCandidateId), stats.get(pair.remoteCandidateId)];
  return { kind: near.candidateType, peer: far.address };
}"""


class Traffic:
    def __init__(self, page):
        self.sent, self.received = [], []
        page.on("websocket", self._watch)

    def _watch(self, socket):
        socket.on("framesent", self.sent.append)
        socket.on("framereceived", self.received.append)

    @property
    def carried_speech(self):
        return any(b'"sound"' in frame for frame in self.sent if isinstance(frame, bytes))


def hearing_page(stack, new_page):
    return page_on(new_page, stack, cookies_by_replica(stack)[HEARING_REPLICA])


def player_heard_by_webrtc(stack, page, traffic):
    player = Player(page, stack.url).play()
    for _ in range(8):  # the route changes only between turns
        if player.route() == "webrtc":
            traffic.sent.clear()
            player.say_a_name()
            return None if traffic.carried_speech else player
        player.type_a_name()
    return None


def test_speech_goes_through_coturn(stack, new_page):
    page = hearing_page(stack, new_page)
    traffic = Traffic(page)
    page.add_init_script(CONNECTIONS)
    # On a busy machine WebRTC may be so slow that the game rightly gives it up.
    player = wait_until(lambda: player_heard_by_webrtc(stack, page, traffic), seconds=180)
    assert page.evaluate(PATH_IN_USE) == {"kind": "relay", "peer": stack.addresses[HEARING_REPLICA]}
    received = b"".join(frame for frame in traffic.received if isinstance(frame, bytes))
    assert b"credential" in received
    assert stack.variables["TURN_SECRET"].encode() not in received
    leave_and_find_the_word_stored(stack, player)


def test_speech_goes_over_the_pages_socket_where_webrtc_is_blocked(stack, new_page):
    with stack.players.dropping(UDP, "tcp dport 3478"):
        page = hearing_page(stack, new_page)
        traffic = Traffic(page)
        page.add_init_script(CONNECTIONS)
        player = Player(page, stack.url).play()
        player.say_a_name()
        assert traffic.carried_speech
        assert not page.evaluate("connections.some((c) => c.connectionState === 'connected')")
        leave_and_find_the_word_stored(stack, player)


def leave_and_find_the_word_stored(stack, player):
    def spoken_words():
        return stack.sql("select count(*) from moves where source = 'voice'")[0][0]

    before = spoken_words()
    player["leave"].click()
    player.wait("over")
    wait_until(lambda: spoken_words() > before)
