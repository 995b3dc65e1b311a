// Drawing the whole table, and each choice on it as a picture that is large enough to tap.

/** @import { Area, Board, Choice, Laid } from "./wire" */
import { pictures } from "./album.js";
import { button, canvas, DENSITY } from "./parts.js";

const SHARP = 2; // pixels to the unit
const THUMB = 68;
const cloth = document.createElement("canvas");
let spreadWith = "";

/** @param {HTMLCanvasElement} surface */
export function pen(surface) {
  return /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d"));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Laid} piece
 */
function lay(context, [number, x, y, grain, angle, dim]) {
  const image = pictures.get(number);
  if (!image) return;
  context.save();
  context.translate(x, y);
  context.rotate((angle * Math.PI) / 180);
  context.scale(grain, grain);
  context.globalAlpha = dim ? 0.55 : 1;
  context.drawImage(image, -image.width / 2, -image.height / 2);
  context.restore();
}

/**
 * Paint the table once, so that a pinch has only one picture to move.
 * @param {Board} board
 * @param {string} felt
 */
export function spread({ area: [left, top, width, height], pieces }, felt) {
  const contents = JSON.stringify([felt, pieces, pieces.map(([number]) => pictures.get(number)?.src)]);
  if (contents === spreadWith) return;
  spreadWith = contents;
  cloth.width = width * SHARP;
  cloth.height = height * SHARP;
  const context = pen(cloth);
  context.fillStyle = felt;
  context.fillRect(0, 0, cloth.width, cloth.height);
  context.setTransform(SHARP, 0, 0, SHARP, -left * SHARP, -top * SHARP);
  for (const piece of pieces) lay(context, piece);
}

/**
 * @param {CanvasRenderingContext2D} context In table units.
 * @param {Board} board
 */
export function show(context, board) {
  context.imageSmoothingQuality = "high";
  context.drawImage(cloth, ...board.area);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Area} area
 * @param {string} colour
 * @param {number} width In pixels.
 */
export function ring(context, area, colour, width) {
  context.strokeStyle = colour;
  context.lineJoin = "round";
  context.lineWidth = (width * DENSITY) / context.getTransform().a;
  context.strokeRect(...area);
}

/**
 * @param {Choice} choice
 * @param {number} among A few large pieces may have more room.
 */
export function thumb(choice, among) {
  const [, , width, height] = choice.areas?.[0] ?? [0, 0, 1, 1];
  const least = width > 2.5 * height ? 46 : THUMB;
  const tall = Math.max(least, Math.min(height * 0.7, among > 6 ? THUMB : 1.5 * THUMB));
  const made = button(
    choice,
    "piece",
    canvas(Math.max(60, Math.min(160, 1.3 * width, (tall * width) / height)), tall),
  );
  made.setAttribute("aria-label", choice.text || "A place on the table");
  return made;
}

/**
 * The piece, amid enough of the table to tell where it lies.
 * @param {HTMLCanvasElement} surface
 * @param {Choice} choice
 * @param {Board} board
 */
export function crop(surface, choice, board) {
  const area = choice.areas?.[0];
  if (!area) return;
  const [left, top, width, height] = area;
  const margin = board.lifted && width < 70 ? 70 : 10; // a small place is known by its neighbours
  const scale = Math.min(surface.width / (width + margin), surface.height / (height + margin), 1.1 * DENSITY);
  const context = pen(surface);
  context.setTransform(scale, 0, 0, scale, surface.width / 2, surface.height / 2);
  context.translate(-left - width / 2, -top - height / 2);
  show(context, board);
  context.fillStyle = "#0008";
  context.beginPath();
  context.rect(...board.area);
  context.rect(...area);
  context.fill("evenodd");
  const [number, , , grain] = board.pieces[choice.piece ?? 0];
  if (grain * (pictures.get(number)?.width ?? 0) > width + 20) lay(context, board.pieces[choice.piece ?? 0]);
  ring(context, area, "#e3b65b", 2);
}
