// A window on a board: it fits the board to its room, and zooms and pans one that is too large.

import { el, icon, setAttribute, within } from "../ui/dom.js";

/** @import {BoardView} from "../board/view.js" */
/** @typedef {{x: number, y: number}} Point */

// Sizes of a square, in pixels.
const LARGEST = 150;
const CLOSEST_ZOOM = 64;
const COMFORTABLE = 30;
const SMALLEST_WITHOUT_BUTTONS = 25;
const SMALLEST_TO_AIM_AT = { finger: 20, mouse: 15 };

export const GUTTER = 0.8; // the clues' share of a square, as in board.css
const ZOOM_STEP = 1.4;
const ZOOM_BAR = 44;
const PADDING = 6;

export class Viewport {
  #view;
  #scroller;
  #frame;
  #zoomOut;
  #zoomIn;
  #bar;
  #window = el("i");
  #cell = COMFORTABLE;
  #fitted = COMFORTABLE;
  #size = "";

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
    this.#scroller = view.element;
    const signs = ["up", "down", "left", "right"].map((side) =>
      el("div", { class: `more ${side}` }, icon("down")),
    );
    this.#frame = el("div", { class: "frame" }, view.element, ...signs);
    this.#zoomOut = this.#zoomButton("Zoom out", "minus", -1);
    this.#zoomIn = this.#zoomButton("Zoom in", "plus", 1);
    const map = el("div", { class: "map" }, this.#window);
    this.#bar = el("div", { class: "zoom" }, this.#zoomOut, map, this.#zoomIn);
    this.element = el("div", { class: "viewport" }, this.#frame, this.#bar);

    new ResizeObserver(() => this.fit()).observe(this.element);
    this.#scroller.addEventListener("scroll", () => this.#showWhereThereIsMore());
    this.#scroller.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#listenToFingers();
  }

  /** Sizes the squares for the room that there is. A zoom survives while the board's size does. */
  fit() {
    const { rows, cols } = this.#view.board;
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!rows || !width) return;
    /** @param {number} across @param {number} down */
    const cellWithin = (across, down) => {
      const room = (/** @type {number} */ pixels) => pixels - PADDING - 1;
      const exact = Math.min(room(across) / (cols + GUTTER), room(down) / (rows + GUTTER), LARGEST);
      return Math.max(Math.floor(exact * 2) / 2, 2);
    };
    const beside = cellWithin(width - ZOOM_BAR, height);
    const below = cellWithin(width, height - ZOOM_BAR);
    const roomy = cellWithin(width, height) >= SMALLEST_WITHOUT_BUTTONS;
    const zoomed = this.#cell > this.#fitted;
    const resized = this.#size !== `${rows} ${cols}`;
    this.#size = `${rows} ${cols}`;
    this.#fitted = roomy ? cellWithin(width, height) : Math.max(beside, below);
    this.#bar.hidden = roomy;
    this.element.classList.toggle("wide", beside > below);

    const pointer = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
    const opening = this.#fitted < SMALLEST_TO_AIM_AT[pointer] ? COMFORTABLE : this.#fitted;
    if (resized) this.#scroller.scrollTo(0, 0);
    this.#resize(resized ? opening : zoomed ? this.#cell : this.#fitted);
  }

  /** @param {number} steps in, or out if negative */
  zoomBy(steps) {
    const { left, top, width, height } = this.#scroller.getBoundingClientRect();
    const middle = { x: left + width / 2, y: top + height / 2 };
    this.#zoom(this.#cell * ZOOM_STEP ** steps, this.#boardPoint(middle), middle);
  }

  /** @param {string} label @param {string} art @param {number} steps */
  #zoomButton(label, art, steps) {
    const onclick = () => this.zoomBy(steps);
    return el(
      "button",
      { type: "button", class: "button", "aria-label": label, onclick },
      icon(art),
    );
  }

  /** @param {number} cell */
  #resize(cell) {
    const closest = Math.max(this.#fitted, CLOSEST_ZOOM);
    this.#cell = Math.min(Math.max(Math.round(cell * 2) / 2, this.#fitted), closest);
    this.element.style.setProperty("--fixed-cell", `${this.#cell}px`);
    this.element.classList.toggle("zoomed", this.#cell > this.#fitted);
    setAttribute(this.#zoomOut, "aria-disabled", this.#cell === this.#fitted && "true");
    setAttribute(this.#zoomIn, "aria-disabled", this.#cell === closest && "true");
    this.#showWhereThereIsMore();
  }

  /** Where a point of the screen lies on the board, in squares.
   * @param {Point} point @returns {Point} */
  #boardPoint({ x, y }) {
    const { left, top } = this.#view.sheet.getBoundingClientRect();
    return { x: (x - left) / this.#cell, y: (y - top) / this.#cell };
  }

  /** Zooms, then scrolls so that `onBoard` lies under `onScreen`.
   * @param {number} cell @param {Point} onBoard @param {Point} onScreen */
  #zoom(cell, onBoard, onScreen) {
    this.#resize(cell);
    const now = this.#boardPoint(onScreen);
    this.#scroller.scrollBy((onBoard.x - now.x) * this.#cell, (onBoard.y - now.y) * this.#cell);
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const point = { x: event.clientX, y: event.clientY };
    const factor = Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100);
    this.#zoom(this.#cell * factor, this.#boardPoint(point), point);
  }

  /** Two fingers pan and zoom. One finger pans only from the clues, since elsewhere it paints. */
  #listenToFingers() {
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    /** @type {{onBoard: Point, cell: number, spread: number} | null} */
    let grip = null;
    const span = () => {
      const [one, other = one] = fingers.values();
      const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
      return { middle, spread: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
    };
    const takeHold = () => {
      const { middle, spread } = span();
      grip = { onBoard: this.#boardPoint(middle), cell: this.#cell, spread };
    };
    /** @param {PointerEvent} event */
    const lift = (event) => {
      if (!fingers.delete(event.pointerId)) return;
      if (grip && fingers.size) takeHold();
      else grip = null;
    };

    this.element.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") return;
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      if (fingers.size > 1 || within(event, ".clue, .corner")) takeHold();
      else grip = null;
    });
    this.element.addEventListener("pointermove", (event) => {
      if (!fingers.has(event.pointerId)) return;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      const { middle, spread } = span();
      if (grip) this.#zoom((grip.cell * spread) / grip.spread, grip.onBoard, middle);
    });
    this.element.addEventListener("pointerup", lift);
    this.element.addEventListener("pointercancel", lift);
  }

  #showWhereThereIsMore() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.#scroller;
    const hidden = {
      left: scrollLeft,
      up: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      down: scrollHeight - clientHeight - scrollTop,
    };
    const sides = Object.entries(hidden).filter(([, pixels]) => pixels > 2);
    setAttribute(this.#frame, "data-more", sides.map(([side]) => side).join(" "));
    const { up, right, down, left } = hidden;
    const shares = [
      up / scrollHeight,
      right / scrollWidth,
      down / scrollHeight,
      left / scrollWidth,
    ];
    this.#window.style.inset = shares.map((share) => `${100 * share}%`).join(" ");
  }
}
