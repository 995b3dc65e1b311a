// The socket to the laptop. It comes back by itself, and sends again a tap that was not heard.

/** @import { Gesture, Page } from "./wire" */

const SILENCE = 1400; // milliseconds; the laptop says something at least twice in this time
const RETRY = 200;
const WRONG_CODE = 4001;
const ELSEWHERE = 4002;

/**
 * @typedef {object} Listener
 * @property {() => void} opened Pictures are numbered afresh from here on.
 * @property {(page: Page) => void} page
 * @property {(number: number, picture: Blob) => void} picture
 * @property {() => boolean} loading Whether pictures are due, which a slow link may take long over.
 * @property {() => void} lost
 * @property {(why: "code" | "elsewhere") => void} refused It has stopped trying.
 */

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.code = "";
    this.token = remembered();
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {(Gesture & {id?: string}) | null} */
    this.unheard = null;
    this.timer = 0;
    this.admitted = false;
  }

  /** A browser slows down sockets that keep failing, so it first asks plainly whether anyone is there. */
  async open() {
    const asking = new AbortController();
    this.drop();
    this.timer = setTimeout(() => asking.abort(), SILENCE * 0.8);
    try {
      await fetch("/", { method: "HEAD", cache: "no-store", signal: asking.signal });
    } catch {
      this.retry();
      return;
    }
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    this.expect(SILENCE);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", code: this.code, token: this.token }));
      this.expect(SILENCE * 3); // a wrong code is answered slowly
    };
    socket.onmessage = ({ data }) => {
      this.read(data);
      this.expect(this.listener.loading() ? SILENCE * 4 : SILENCE);
    };
    socket.onclose = ({ code }) => {
      if (code === WRONG_CODE || code === ELSEWHERE) {
        this.drop();
        this.listener.refused(code === WRONG_CODE ? "code" : "elsewhere");
      } else this.retry();
    };
  }

  /** @param {Gesture} gesture */
  send(gesture) {
    if ("id" in gesture && gesture.id) this.unheard = gesture;
    if (this.admitted) this.socket?.send(JSON.stringify(gesture));
  }

  /** @param {string | ArrayBuffer} data */
  read(data) {
    if (typeof data !== "string") {
      this.listener.picture(
        new DataView(data).getUint32(0),
        new Blob([data.slice(4)], { type: "image/webp" }),
      );
      return;
    }
    const message = JSON.parse(data || "{}");
    if (message.token) {
      this.token = remembered(message.token);
      this.listener.opened();
    } else if (message.title) {
      const first = !this.admitted;
      this.admitted = true;
      if (message.heard === this.unheard?.id) this.unheard = null;
      if (first && this.unheard) this.send(this.unheard);
      this.listener.page(message);
    }
  }

  /** @param {number} within */
  expect(within) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), within);
  }

  retry() {
    this.drop();
    this.listener.lost();
    this.timer = setTimeout(() => this.open(), RETRY);
  }

  drop() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.admitted = false;
  }
}

/** The token belongs to this tab alone. Where storage is forbidden, it lasts until the page is reloaded. */
function remembered(token = "") {
  try {
    if (token) sessionStorage.setItem("token", token);
    return sessionStorage.getItem("token") ?? "";
  } catch {
    return token;
  }
}
