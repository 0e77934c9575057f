// Writes the board in play, or the editor's draft, in any format, to copy or download.

import { hasMarks, isBlank } from "../editor/draft.js";
import { drafts } from "../editor/drafts.js";
import { segments, toggle } from "../panels/controls.js";
import { button, el, setAttribute, setText } from "../ui/dom.js";
import { copyText, download } from "../ui/files.js";
import { Latest, waitingFor } from "../ui/latest.js";
import { factsOf } from "./picker.js";

/** @import {Board} from "../board/board.js" */
/** @import {Host} from "../ui/views.js" */
/** @typedef {{format: string, name: string, ending: string, type?: string, about: string}} Format */

/** @type {Format[]} */
const FORMATS = [
  { format: "text", name: "Text", ending: "txt", about: "A plain grid, to read or to mail." },
  {
    format: "puzzlink",
    name: "puzz.link",
    ending: "puzzlink.txt",
    about: "A link that opens the board on puzz.link.",
  },
  {
    format: "tatham",
    name: "Tatham ID",
    ending: "tatham.txt",
    about: "A game ID for Simon Tatham's Tents.",
  },
  {
    format: "pzprv3",
    name: "pzprv3",
    ending: "pzprv3.txt",
    about: "The file that puzz.link saves.",
  },
  {
    format: "json",
    name: "JSON",
    ending: "json",
    type: "application/json",
    about: "For programs, and for the tents command.",
  },
  {
    format: "svg",
    name: "SVG",
    ending: "svg",
    type: "image/svg+xml",
    about: "A picture for a document or a web page. It cannot be opened as a board again.",
  },
];

/** @param {Host} host @param {AbortSignal} signal ends it */
export function exporter(host, signal) {
  const sources = [
    ...(host.board ? [{ name: "The board in play", board: host.board }] : []),
    ...(isBlank(drafts.board) ? [] : [{ name: "The editor's draft", board: drafts.board }]),
  ];
  const element = el("section", { class: "card" }, el("h2", {}, "Export"));
  if (sources.length) element.append(form(sources, signal));
  else element.append(el("p", {}, "Open or deal a board, and it can be exported from here."));
  return element;
}

/** @param {{name: string, board: Board}[]} sources @param {AbortSignal} signal */
function form(sources, signal) {
  let wanted = { source: sources[0], kind: FORMATS[0], marks: true };
  /** @param {{name: string}} choice */
  const nameOf = ({ name }) => name;
  const source = segments("Board", sources, nameOf, wanted.source, (source) => write({ source }));
  const kind = segments("Format", FORMATS, nameOf, wanted.kind, (kind) => write({ kind }));
  const marks = toggle("With my tents and grass", "", true, (marks) => write({ marks }));
  const [facts, about] = [el("p"), el("p", { class: "soft" })];
  const [limits, news] = [el("div"), el("p", { "aria-live": "polite" })];
  const box = el("textarea", { class: "field", readonly: true, "aria-label": "Exported board" });
  const buttons = [button("Copy", copy, "primary"), button("Download", save)];
  const engine = new Latest((message) => show("", [message]));

  /** @param {string} text @param {string[]} warnings @param {string} [waiting] */
  function show(text, warnings, waiting = "") {
    box.value = text;
    box.hidden = !text && !waiting;
    box.wrap = text.includes("\n") ? "off" : "soft";
    for (const each of buttons) each.disabled = !text;
    limits.replaceChildren(
      ...warnings.map((line) => el("p", { class: "alert", role: "alert" }, line)),
    );
    setText(news, waiting);
    setAttribute(news, "class", waiting ? "busy" : false);
  }

  /** @param {Partial<typeof wanted>} changes */
  async function write(changes) {
    wanted = { ...wanted, ...changes };
    const { name, board } = wanted.source;
    marks.hidden = !hasMarks(board);
    setText(facts, `${name}: ${factsOf(board)}.`);
    setText(about, wanted.kind.about);
    show("", [], waitingFor("Writing…"));
    const answer = await engine.ask("write", {
      board: wanted.marks ? board : { ...board, tents: [], grass: [] },
      format: wanted.kind.format,
    });
    if (answer) show(answer.text, answer.warnings);
  }

  async function copy() {
    const copied = await copyText(box.value);
    if (!copied) box.select();
    setText(news, copied ? "Copied." : "The browser would not copy. The text is selected for you.");
  }

  function save() {
    const { cols, rows } = wanted.source.board;
    const { ending, type } = wanted.kind;
    download(`tents-${cols}x${rows}.${ending}`, `${box.value}\n`, type);
  }

  signal.addEventListener("abort", () => engine.cancel());
  write({});
  return el(
    "div",
    { class: "transfer-export" },
    sources.length > 1 && source,
    facts,
    kind,
    about,
    marks,
    limits,
    box,
    el("div", { class: "buttons" }, ...buttons, news),
  );
}
