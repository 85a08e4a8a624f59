import { post, Problem, request } from "../client/api.js";
import { me, setPlayer } from "../client/session.js";
import { dialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, form } from "./form.js";

const MOODS = ["Brave", "Sly", "Merry", "Quiet", "Swift", "Wise", "Lucky", "Bold", "Keen", "Wild"];
const BEASTS = ["Otter", "Newt", "Hydra", "Moth", "Badger", "Wren", "Gecko", "Yak", "Lynx", "Toad"];

function madeUpName() {
  const any = (words) => words[Math.floor(Math.random() * words.length)];
  return `${any(MOODS)}${any(BEASTS)}${100 + Math.floor(Math.random() * 900)}`;
}

function registration(close) {
  const name = h("input", { value: madeUpName(), maxlength: 40, required: true, onfocus: () => name.select() });
  const register = async () => close(await post("/players", { name: name.value.trim() }));
  const hint = "That is all it takes. This browser remembers you.";
  return form("Continue", register, field("Your name", name, { hint, pointer: "/name" }));
}

function tokenEntry(close) {
  const input = h("input", { type: "password", required: true, autocomplete: "off" });
  async function check() {
    const token = input.value.trim();
    if (!/^[!-~]+$/.test(token)) throw new Problem({ code: "unauthenticated", detail: "That is not a token." });
    close({ ...(await (await request("GET", "/me", { token })).json()), token });
  }
  const hint = "It is on your own page, in a browser where you are signed in.";
  return h("details", h("summary", "I already have a token"), form("Sign in", check, field("Token", input, { hint })));
}

/** Whether someone is signed in, after asking for a name if nobody was. */
export async function signedIn() {
  if (!me()) {
    const player = await dialog("Pick a name", (close) => [registration(close), tokenEntry(close)]);
    if (player) setPlayer({ name: player.name, token: player.token });
  }
  return Boolean(me());
}
