// Who is signed in: a name and a token, or nobody.

import { recall, remember } from "./storage.js";

let player = recall("player");

export const me = () => player;

export function setPlayer(next) {
  player = next;
  remember("player", next);
  dispatchEvent(new Event("playerchange"));
}
