// The settings.

import { set } from "../game/state.js";
import { state, update } from "../game/store.js";
import { saveSettings, THEMES } from "../keep/settings.js";
import { el } from "../ui/dom.js";
import { capital } from "../ui/words.js";
import { section, segments, toggle } from "./controls.js";

const SWITCHES = /** @type {const} */ ([
  ["grassNoTree", "Grass the no-tree squares", "From the start, wherever no tree is beside"],
  ["grassAroundTents", "Automatic grass", "Round tents and in full lines; it goes with its tent"],
  ["showErrors", "Show errors", "Tents and clues that break a rule turn red"],
  ["showTimer", "Show the timer", "The time is kept either way"],
  ["gentleHints", "Gentle hints", "The first press only shows where to look"],
]);

/** @param {Partial<import("../keep/settings.js").Settings>} changes */
const change = (changes) => update(set({ settings: saveSettings(changes) }));

/** @returns {import("./panel.js").Panel} */
export function settingsPanel() {
  const { settings } = state;
  const switches = SWITCHES.map(([key, name, detail]) =>
    toggle(name, detail, settings[key], (checked) => change({ [key]: checked })),
  );
  const themes = segments("Theme", THEMES, capital, settings.theme, (theme) => change({ theme }));
  return { title: "Settings", body: [el("div", {}, ...switches), section("Theme", themes)] };
}
