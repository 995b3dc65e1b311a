// A throw. The finger may go the way that the ball is to fly, or pull back as on a sling.

/** @import { Gesture, Point, Sling } from "./wire" */

const DEAD = 18; // pixels; a shorter swipe throws nothing
const FULL = 170;
const TELL_EVERY = 120; // milliseconds
const DOTS = 7;

export class Swipe {
  /**
   * @param {Sling} sling
   * @param {(gesture: Gesture) => void} send
   */
  constructor(sling, send) {
    this.sling = sling;
    this.send = send;
    this.x = 0;
    this.y = 0;
    this.began = performance.now();
    this.told = 0;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  extend(x, y) {
    this.x += x;
    this.y += y;
  }

  /** The angle and the power at this moment, and how much of the full power that is. */
  aim() {
    const { angles, powers, sway, sway_seconds, meter, mirrored } = this.sling;
    const length = Math.hypot(this.x, this.y);
    if (length < DEAD) return null;
    const seconds = (performance.now() - this.began) / 1000;
    const up = (this.x < 0 ? this.y : -this.y) * (mirrored ? -1 : 1);
    const wobble = sway * Math.sin((2 * Math.PI * seconds) / sway_seconds);
    const pointed = (Math.atan2(up, Math.abs(this.x)) * 180) / Math.PI;
    const part = meter
      ? 1 - Math.abs(1 - 2 * ((seconds * meter) % 1))
      : Math.min(1, (length - DEAD) / (FULL - DEAD));
    const angle = Math.round(Math.max(angles[0], Math.min(angles[1], pointed + wobble)));
    return { angle, power: Math.round(powers[0] + part * (powers[1] - powers[0])), part };
  }

  /**
   * The line of aim, which is the longer for more power. The laptop is told, and may answer with an arc.
   * @param {CanvasRenderingContext2D} context In table units.
   * @param {Point[]} arc
   */
  draw(context, arc) {
    const aim = this.aim();
    if (!aim) return;
    if (performance.now() > this.told + TELL_EVERY) {
      this.told = performance.now();
      this.send({ type: "pull", angle: aim.angle, power: aim.power });
    }
    const [x, y] = this.sling.ball;
    const turn = (aim.angle * Math.PI) / 180;
    const straight = Array.from({ length: DOTS }, (_, dot) => {
      const far = 20 + (dot + 1) * (16 + 34 * aim.part);
      return [x + far * Math.cos(turn), y - far * Math.sin(turn)];
    });
    context.fillStyle = "#e3b65b";
    context.strokeStyle = "#1e1f29";
    context.lineWidth = 3;
    for (const [across, down] of arc.length ? arc : straight) {
      context.beginPath();
      context.arc(across, down, 9, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }

  letGo() {
    const aim = this.aim();
    if (aim) this.send({ type: "pull", angle: aim.angle, power: aim.power, id: this.sling.id });
  }
}
