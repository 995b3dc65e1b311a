// The window on the table: pinch, pan, taps, and the swipe that throws.

/** @import { Area, Board, Choice, Gesture, Point } from "./wire" */
import { DENSITY } from "./parts.js";
import { Swipe } from "./swipe.js";
import { pen, ring, show } from "./table.js";

const CLOSEST = 2; // pixels to the unit
const FRAMED = 0.8;
const MARGIN = 40;
const SLIP = 8; // pixels that a finger may move in a tap
const REACH = 22;

export class Pane {
  /**
   * @param {HTMLCanvasElement} surface
   * @param {(gesture: Gesture) => void} send
   */
  constructor(surface, send) {
    this.surface = surface;
    this.send = send;
    /** @type {Board | undefined} */
    this.board = undefined;
    /** @type {Choice[]} */
    this.choices = [];
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    /** @type {Swipe | null} */
    this.swipe = null;
    /** @type {Point} */
    this.centre = [0, 0];
    this.zoom = 0;
    this.travel = 0;
    this.framed = "";
    surface.onpointerdown = (event) => this.press(event);
    surface.onpointermove = (event) => this.move(event);
    surface.onpointerup = surface.onpointercancel = (event) => this.release(event);
    surface.addEventListener("gesturestart", (event) => event.preventDefault()); // Safari's own pinch
    new ResizeObserver(() => this.draw()).observe(surface);
  }

  /**
   * When there is something else to choose from, it comes into view.
   * @param {Board | undefined} board
   * @param {Choice[]} choices
   */
  set(board, choices) {
    this.board = board;
    this.choices = choices;
    if (this.swipe?.sling.id !== board?.sling?.id) this.swipe = null;
    const framed = board ? String(board.focus) : "";
    if (board && framed !== this.framed) this.frame(board.focus ?? board.area);
    this.framed = framed;
  }

  /** @param {Area} area */
  frame([left, top, width, height]) {
    const { clientWidth, clientHeight } = this.surface;
    this.zoom = Math.min(FRAMED, clientWidth / (width + MARGIN), clientHeight / (height + MARGIN));
    this.centre = [left + width / 2, top + height / 2];
  }

  /** The zoom at which all of the table shows. */
  get farthest() {
    const [, , width, height] = this.board?.area ?? [0, 0, 1, 1];
    return Math.min(this.surface.clientWidth / width, this.surface.clientHeight / height);
  }

  get scale() {
    return Math.max(this.farthest, Math.min(CLOSEST, this.zoom));
  }

  toggle() {
    this.zoom = this.scale > this.farthest ? 0 : this.farthest * 2.8;
    this.draw();
  }

  draw() {
    const { surface, board, scale } = this;
    const room = [surface.clientWidth, surface.clientHeight];
    if (!board || !room[0]) return;
    for (const axis of [0, 1]) {
      const half = Math.min(room[axis] / scale, board.area[axis + 2]) / 2;
      const start = board.area[axis];
      this.centre[axis] = Math.max(
        start + half,
        Math.min(start + board.area[axis + 2] - half, this.centre[axis]),
      );
    }
    surface.width = room[0] * DENSITY;
    surface.height = room[1] * DENSITY;
    const context = pen(surface);
    context.setTransform(scale * DENSITY, 0, 0, scale * DENSITY, surface.width / 2, surface.height / 2);
    context.translate(-this.centre[0], -this.centre[1]);
    show(context, board);
    for (const { areas = [], chosen } of this.choices) {
      for (const area of areas) ring(context, area, chosen ? "#fff" : "#e3b65b", chosen ? 4 : 1.5);
    }
    if (board.lifted) ring(context, board.lifted, "#fff", 3);
    if (board.sling) this.swipe?.draw(context, board.sling.arc);
    if (surface.nextElementSibling)
      surface.nextElementSibling.textContent = scale > this.farthest ? "−" : "+";
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.surface.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    const sling = this.board?.sling;
    this.travel = this.fingers.size > 1 ? Number.POSITIVE_INFINITY : 0;
    this.swipe = sling && !this.travel ? new Swipe(sling, this.send) : null;
    const swipe = this.swipe;
    const animate = () => {
      this.draw();
      if (swipe && this.swipe === swipe) requestAnimationFrame(animate);
    };
    animate();
  }

  /** @param {PointerEvent} event */
  move(event) {
    const was = this.fingers.get(event.pointerId);
    if (!was) return;
    const [x, y] = [event.offsetX - was[0], event.offsetY - was[1]];
    const other = [...this.fingers.values()].find((finger) => finger !== was);
    this.fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
    this.travel += Math.hypot(x, y);
    if (this.swipe) {
      this.swipe.extend(x, y);
      return;
    }
    if (other) {
      const apart = Math.hypot(was[0] - other[0], was[1] - other[1]) || 1;
      this.zoom = (this.scale * Math.hypot(event.offsetX - other[0], event.offsetY - other[1])) / apart;
    }
    const share = this.scale * this.fingers.size;
    this.centre = [this.centre[0] - x / share, this.centre[1] - y / share];
    this.draw();
  }

  /** @param {PointerEvent} event */
  release(event) {
    const { swipe } = this;
    this.swipe = null;
    if (!this.fingers.delete(event.pointerId) || event.type !== "pointerup") return;
    if (this.travel < SLIP) this.tap(event.offsetX, event.offsetY);
    else swipe?.letGo();
  }

  /**
   * It means the nearest choice within a finger's reach, and the topmost; otherwise it asks what lies there.
   * @param {number} across
   * @param {number} down
   */
  tap(across, down) {
    const x = this.centre[0] + (across - this.surface.clientWidth / 2) / this.scale;
    const y = this.centre[1] + (down - this.surface.clientHeight / 2) / this.scale;
    const near = this.choices.flatMap(({ id = "", piece, areas = [] }) =>
      areas.map(([left, top, width, height]) => {
        const away = Math.hypot(
          Math.max(left - x, 0, x - left - width),
          Math.max(top - y, 0, y - top - height),
        );
        const reach = piece === undefined ? 0 : REACH - (Math.min(width, height) * this.scale) / 2;
        return { id, piece: piece ?? 0, away, within: away * this.scale <= Math.max(0, reach) };
      }),
    );
    const [best] = near.filter(({ within }) => within).sort((a, b) => a.away - b.away || b.piece - a.piece);
    this.send(best ? { type: "tap", id: best.id } : { type: "point", x, y });
  }
}
