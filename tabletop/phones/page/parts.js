// The elements of a page. All that the laptop sends goes in as text, never as markup.

/** @import { Choice, Page, Passage } from "./wire" */
import { pictures } from "./album.js";

export const DENSITY = Math.min(3, devicePixelRatio);
const GAP = 8;
const CAPTION = 22;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function canvas(width, height) {
  const made = element("canvas", "");
  made.width = Math.ceil(width * DENSITY);
  made.height = Math.ceil(height * DENSITY);
  made.style.width = `${width}px`;
  return made;
}

/**
 * @param {Choice} choice
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function button(choice, className, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.dataset.id = choice.id;
  if (choice.chosen) made.setAttribute("aria-pressed", "true");
  return made;
}

/** @param {Choice} choice */
export function worded(choice) {
  const note = choice.note ? [element("small", "", choice.note)] : [];
  return button(choice, choice.tone ?? "", choice.text ?? "", ...note);
}

/**
 * @param {Choice} choice
 * @param {number} scale
 */
function thing(choice, scale) {
  const [width, height] = choice.size ?? [1, 1];
  const picture = canvas(width * scale, height * scale);
  const className = choice.dim ? "thing dim" : "thing";
  picture.dataset.picture = String(choice.picture);
  const parts = [picture, choice.text ?? ""];
  return choice.id ? button(choice, className, ...parts) : element("span", className, ...parts);
}

/**
 * As large as lets them all be seen at once; but never too small to read, or to tap.
 * @param {Choice[]} choices
 * @param {number} across
 * @param {number} down
 */
export function things(choices, across, down) {
  const width = Math.max(...choices.map(({ size }) => size?.[0] ?? 1));
  const height = Math.max(...choices.map(({ size }) => size?.[1] ?? 1));
  const under = choices.some(({ text }) => text) ? CAPTION : 0;
  const row = choices.findIndex(({ starts }) => starts);
  const fits = choices.slice(0, row > 0 ? row : undefined).map((_, index) => {
    const rows = Math.ceil(choices.length / (index + 1));
    return Math.min(((across + GAP) / (index + 1) - GAP - 1) / width, (down / rows - GAP - under) / height);
  });
  const fair = Math.min(1, Math.max(...fits)); // rather than pass this, it takes fewer rows
  const least = Math.max(0.55, 44 / Math.min(width, height));
  const scale = Math.min(
    across / width,
    Math.max(least, Math.min(2, fits.filter((fit) => fit >= fair).pop() ?? 1)),
  );
  return choices.flatMap((choice) => [...(choice.starts ? [element("hr", "")] : []), thing(choice, scale)]);
}

/** Fill in the things whose pictures have come. */
export function illustrate() {
  for (const blank of document.querySelectorAll("canvas")) {
    const image = pictures.get(Number(blank.dataset.picture));
    if (image) {
      const context = /** @type {CanvasRenderingContext2D} */ (blank.getContext("2d"));
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, blank.width, blank.height);
      delete blank.dataset.picture;
    }
  }
}

/** @param {Passage} passage */
function passage({ runs, heading, bullet, pictures = [] }) {
  const words = runs.map(([text, bold]) => (bold ? element("b", "", text) : text));
  const shown = pictures.map((picture) => thing(picture, 0.9));
  return element(heading ? "h2" : "p", "", ...shown, bullet ? `${bullet} ` : "", ...words);
}

/** @param {Page} page */
export function words({ notes = [], news = [], passages = [] }) {
  const told = news.map((text) => element("p", "", text));
  return [
    ...notes.map((text) => element("p", "note", text)),
    ...(told.length ? [element("div", "news", element("h2", "", "What happened"), ...told)] : []),
    ...passages.map(passage),
  ];
}
