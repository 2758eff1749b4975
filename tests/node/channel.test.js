// The channel and its two carriers, with the test in the server's place and on a clock that it moves.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Channel } from "../../sonharf/ui/browser/shared/channel.js";

const AT_REST = { heartbeat: null, poll: null, wake_at: null };
const SERVER_AHEAD_SECONDS = 1000;

let channel, milliseconds, envelopeNumber, streamlitMails, sockets;

class FakeSocket {
  frames = [];
  constructor() {
    sockets.push(this);
  }
  send(frame) {
    this.frames.push(frame);
  }
  close() {}
  get mails() {
    return this.frames.slice(1).map((frame) => JSON.parse(frame));
  }
  deliver(envelope) {
    this.onmessage({ data: JSON.stringify(envelope) });
  }
}

beforeEach(() => {
  [milliseconds, envelopeNumber, streamlitMails, sockets] = [0, 0, [], []];
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => milliseconds);
  const app = { getAttribute: (name) => (name.includes("connection") ? "CONNECTED" : "notRunning") };
  const listeners = { addEventListener() {}, removeEventListener() {} };
  globalThis.document = { ...listeners, baseURI: "http://127.0.0.1/", querySelector: () => app };
  globalThis.WebSocket = FakeSocket;
  channel = new Channel(() => {});
});

afterEach(() => {
  channel.close();
  mock.timers.reset();
  mock.restoreAll();
});

function wait(total) {
  for (let passed = 0; passed < total; passed += 50) {
    milliseconds += 50;
    mock.timers.tick(50);
  }
}

/** The envelope that acknowledges all of a mail. Without one, an envelope that answers nothing. */
function envelope(mail = { client: "", tick: 0, confirmed: 0, entries: [] }, changes = {}) {
  const { client, tick, confirmed, entries } = mail;
  const flags = { is_live: false, is_full: false, needs_run: false };
  const now = SERVER_AHEAD_SECONDS + milliseconds / 1000;
  const answer = { client, tick, acknowledged: entries.at(-1)?.n ?? confirmed, replies: [] };
  return { session: "secret", number: ++envelopeNumber, now, pace: AT_REST, view: {}, ...answer, ...flags, ...changes };
}

function draw(...details) {
  channel.accept(envelope(...details), (mail) => streamlitMails.push(mail));
}

function openSocket() {
  draw(undefined, { is_live: true });
  const [socket] = sockets;
  socket.onopen();
  socket.deliver(envelope());
  socket.deliver(envelope(socket.mails.at(-1)));
  return socket;
}

const kindsIn = (mail) => mail.entries.map(({ n, kind }) => `${n} ${kind}`);

test("a page at rest sends nothing", () => {
  draw();
  wait(60_000);
  assert.deepEqual(streamlitMails, []);
});

test("each message gets its own reply or refusal", async () => {
  const socket = openSocket();
  const sent = ["a", "b", "c"].map((kind) => channel.send(kind));
  const replies = [
    { n: 1, refusal: null, value: 7 },
    { n: 3, refusal: "too_fast", value: null },
  ];
  socket.deliver(envelope(socket.mails.at(-1), { replies }));
  const outcomes = (await Promise.all(sent)).map(({ refusal, value }) => refusal ?? value);
  assert.deepEqual(outcomes, [7, null, "too_fast"]);
  assert.equal(channel.busy, false);
});

test("one Streamlit request is under way at a time", () => {
  draw();
  for (const kind of ["a", "b", "c"]) channel.send(kind);
  assert.equal(streamlitMails.length, 1);
  draw(streamlitMails[0]);
  assert.deepEqual(streamlitMails.map(kindsIn), [["1 a"], ["2 b", "3 c"]]);
  assert.equal(streamlitMails[1].confirmed, 1);
});

test("an unanswered message is sent again under its number, and the page is offline until an answer", () => {
  draw();
  channel.send("a");
  wait(5000);
  assert.deepEqual(streamlitMails.map(kindsIn), [["1 a"], ["1 a"], ["1 a"]]);
  assert.equal(channel.online, false);
  draw(streamlitMails.at(-1));
  assert.deepEqual([channel.online, channel.busy], [true, false]);
});

test("the socket starts with the session's secret, and carries each message once", () => {
  const socket = openSocket();
  channel.send("a");
  channel.send("b");
  assert.equal(socket.frames[0], "secret");
  assert.deepEqual(socket.mails.flatMap(kindsIn), ["1 a", "2 b"]);
  assert.deepEqual(streamlitMails, []);
});

test("what a closed socket left unacknowledged goes through Streamlit", () => {
  const socket = openSocket();
  channel.send("a");
  socket.deliver(envelope(socket.mails.at(-1)));
  channel.send("b");
  socket.onclose();
  assert.equal(channel.carrier, "streamlit");
  assert.deepEqual(streamlitMails.map(kindsIn), [["2 b"]]);
});

test("a socket that stays silent is given up", () => {
  openSocket();
  channel.send("a");
  wait(8400);
  assert.deepEqual(kindsIn(streamlitMails[0]), ["1 a"]);
});

test("an attachment is a binary frame of its own on the socket", () => {
  const socket = openSocket();
  channel.send("sound", { last: true }, new TextEncoder().encode("pcm").buffer);
  const [head, body] = new TextDecoder().decode(socket.frames.at(-1)).split("\n");
  assert.deepEqual([JSON.parse(head).entries[0].data, body], [{ last: true }, "pcm"]);
});

test("an envelope that the other carrier has overtaken is dropped", () => {
  const socket = openSocket();
  const older = envelope(undefined, { view: "old" });
  socket.deliver(envelope(undefined, { view: "new" }));
  channel.accept(older, () => {});
  assert.equal(channel.view, "new");
});

test("the socket keeps a view that the server leaves out", () => {
  const socket = openSocket();
  socket.deliver(envelope(undefined, { view: "board" }));
  socket.deliver(envelope(undefined, { view: null }));
  assert.equal(channel.view, "board");
});

test("a restarted server gets the messages that the old session never acknowledged", () => {
  draw();
  channel.send("a");
  draw(undefined, { session: "new", number: 1 });
  assert.deepEqual([streamlitMails.at(-1).session, kindsIn(streamlitMails.at(-1))], ["new", ["1 a"]]);
});

test("pushed views do not put off the heartbeat", () => {
  const socket = openSocket();
  const before = socket.mails.length;
  for (let pushes = 0; pushes < 4; pushes++) {
    socket.deliver(envelope(undefined, { pace: { ...AT_REST, heartbeat: 1 } }));
    wait(300);
  }
  assert.equal(socket.mails.length, before + 1);
});

test("the page asks again when the view is due to change, by the server's clock", () => {
  draw(undefined, { pace: { ...AT_REST, wake_at: SERVER_AHEAD_SECONDS + 2 } });
  wait(1950);
  assert.equal(streamlitMails.length, 0);
  wait(100);
  assert.equal(streamlitMails.length, 1);
});
