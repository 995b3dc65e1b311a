// Shows each page that the laptop sends, and sends back what is tapped. It knows no game.

/** @import { Gesture, Page } from "./wire" */
import { forget, keep, pictures } from "./album.js";
import { Link } from "./link.js";
import { Pane } from "./pane.js";
import { illustrate, things, worded, words } from "./parts.js";
import { crop, spread, thumb } from "./table.js";

const ECHO = 280; // milliseconds in which a second tap on the same spot is taken for a slip

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const input = /** @type {HTMLInputElement} */ (find("input"));
/** @type {Map<string, string>} */
const filledWith = new Map();
/** @type {Page} */
let page = { title: "Tabletop" };
let stopped = false; // the link waits for a code, or for a tap
let painting = 0;
let lastTap = { x: 0, y: 0, time: -ECHO };

const link = new Link({
  opened() {
    forget();
    filledWith.clear();
  },
  page(next) {
    find("#lost").hidden = true;
    show(next);
  },
  picture: (number, blob) => keep(number, blob, repaint),
  loading: () => !!find("[data-picture]") || !!page.board?.pieces.some(([number]) => !pictures.has(number)),
  lost() {
    find("#lost").hidden = false;
  },
  refused(why) {
    stopped = true;
    find("#lost").hidden = true;
    const asking = link.code ? "That is not the code. Type the one" : "Type the code";
    const field = { id: "code", text: "Join", note: "Six letters" };
    const foot = [{ id: "again", text: "Play here instead", tone: "main" }];
    if (why === "code")
      show({ title: "Tabletop", line: `${asking} at the end of the laptop's address.`, field });
    else show({ title: "Tabletop", line: "Your seat is open in another tab.", foot });
  },
});
const pane = new Pane(/** @type {HTMLCanvasElement} */ (find("#pane canvas")), send);

/** @param {Gesture} gesture */
function send(gesture) {
  if (!stopped) {
    link.send(gesture);
  } else if (gesture.type === "tap") {
    stopped = false;
    link.code = gesture.text ?? link.code;
    history.replaceState(null, "", `/${encodeURIComponent(link.code)}`);
    link.open();
  }
}

/**
 * What has not changed is left alone, so that a finger that is on its way down still finds its button.
 * @param {string} selector
 * @param {unknown} contents
 * @param {() => (Node | string)[]} make
 */
function fill(selector, contents, make) {
  const text = JSON.stringify(contents ?? null);
  if (filledWith.get(selector) !== text) find(selector).replaceChildren(...make());
  filledWith.set(selector, text);
}

/** @param {Page} next */
function show(next) {
  const { board, choices = [], field, tabs = [], foot = [] } = next;
  if (next.due && !page.due && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  if (JSON.stringify([next.due, next.tabs?.[0]?.text]) !== JSON.stringify([page.due, page.tabs?.[0]?.text])) {
    find("main").scrollTop = 0;
  }
  const picked = next.heard !== page.heard;
  page = next;
  forget(next.oldest ?? 0);
  document.title = `${next.due ? "Your turn · " : ""}${next.title}`;
  document.body.className = [next.due && "due", board && "boarded", board?.sling && "throwing"]
    .filter(Boolean)
    .join(" ");
  document.body.style.setProperty("--felt", next.felt ?? "");
  document.body.style.setProperty("--seat", next.colour ?? "");
  find("h1").textContent = next.title;
  find("#progress").textContent = [next.name, next.progress].filter(Boolean).join(" · ");
  find("#line").textContent = next.line ?? "";
  find("#latest").textContent = next.latest ?? "";
  find("#aside").textContent = next.aside ?? "";
  find("#pane").hidden = !board;
  find("form").hidden = !field;
  find("form button").textContent = field?.text ?? "";
  input.placeholder = input.ariaLabel = field?.note ?? "";
  fill("nav", tabs, () => tabs.map(worded));
  fill("footer", foot, () => foot.map(worded));
  const pieces = choices.filter((one) => one.piece !== undefined);
  fill("#pieces", pieces, () => pieces.map((one) => thumb(one, pieces.length)));
  fill("#choices", choices, () => choices.filter((one) => !pieces.includes(one)).map(worded));
  fill("#words", [next.notes, next.news, next.passages], () => words(next));
  const across = find("main").clientWidth - 24;
  const down = Math.max(
    130,
    Math.round(innerHeight * 0.56) - find("#choices").offsetHeight - find("#latest").offsetHeight,
  );
  fill("#things", [next.things, across, down], () => things(next.things ?? [], across, down));
  if (picked) document.querySelector("[aria-pressed]")?.scrollIntoView({ block: "nearest" });
  pane.set(board, choices);
  paint();
}

function paint() {
  const { board, choices = [] } = page;
  painting = 0;
  illustrate();
  if (!board) return;
  spread(board, page.felt ?? "#000");
  pane.draw();
  const pieces = choices.filter((one) => one.piece !== undefined);
  for (const [number, surface] of [...find("#pieces").querySelectorAll("canvas")].entries()) {
    crop(surface, pieces[number], board);
  }
}

/** Pictures come in bursts, and the table is painted once for each burst. */
function repaint() {
  if (!painting) painting = setTimeout(paint, page.board ? 50 : 0);
}

// Buttons answer to clicks alone and the table to pointers alone, so that no touch counts twice.
addEventListener("click", ({ target, clientX: x, clientY: y, timeStamp: time }) => {
  const id = target instanceof Element && target.closest("button")?.dataset.id;
  if (!id || (time < lastTap.time + ECHO && Math.hypot(x - lastTap.x, y - lastTap.y) < 12)) return;
  lastTap = { x, y, time };
  send({ type: "tap", id });
});
find("#zoom").onclick = () => pane.toggle();
find("form").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "tap", id: page.field?.id ?? "", text: input.value });
  if (page.field?.id === "code") input.value = "";
  input.blur();
};
addEventListener("resize", () => show(page));
link.code = location.pathname.replaceAll("/", "").slice(0, 40);
link.open();
