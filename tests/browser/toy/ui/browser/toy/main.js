import { h } from "../shared/dom.js";
import { randomId } from "../shared/random.js";
import { t } from "../shared/texts.js";

export function start(root, channel) {
  const token = randomId();
  const send = (kind, fields) => channel.send(kind, { token, code: channel.view.invited_to, ...fields });
  const nickname = h("input", { class: "field", "data-testid": "nickname" });
  const enter = () => send(channel.view.invited_to ? "join" : "create", { nickname: nickname.value });
  const ring = () => send("play", { turn: 0, action: { type: "ring" } });
  const link = h("p", { "data-testid": "room-link" });
  const rings = h("p", { class: "rings", "data-testid": "rings" });
  const entrance = h("div", {}, nickname, h("button", { class: "button", onclick: enter }, t("toy.enter")));
  const bell = h("div", {}, link, h("button", { class: "button", onclick: ring }, t("toy.ring")), rings);
  root.append(entrance, bell);

  function render({ room }) {
    entrance.hidden = Boolean(room);
    bell.hidden = !room;
    link.textContent = room?.link;
    rings.textContent = room?.game.join(", ");
  }

  return { render };
}
