// Starts the page.

import { within } from "./ui/dom.js";
import { isView, Views } from "./ui/views.js";

const game = /** @type {HTMLElement} */ (document.getElementById("game"));
const views = new Views(game, { board: () => null, play() {}, linkTo: () => "", onToggle() {} });
game.addEventListener("click", (event) => {
  const name = within(event, "[data-action]")?.dataset.action ?? "";
  if (isView(name)) views.open(name);
});
