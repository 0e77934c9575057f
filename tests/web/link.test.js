import assert from "node:assert/strict";
import { test } from "node:test";
import { LinkError, readLink, writeLink } from "../../src/tents/web/board/link.js";
import { picture } from "./picture.js";

const { board } = picture(`
    1 0 ? 1
  1 . T . .
  ? . . T .`);
const LINK = "tents/4/2/10g11gi41";

test("tracking parameters and percent signs make no difference", () => {
  for (const link of [`${LINK}&utm_source=chat`, `${LINK}/`, encodeURIComponent(LINK)]) {
    assert.deepEqual(readLink(link), { board, warning: "" });
  }
});

test("a clue shown as a question mark is missing", () => {
  assert.deepEqual(readLink("tents/4/2/10.11.i41").board, board);
});

test("every shortened link is refused or comes with a warning", () => {
  for (let length = 0; length < LINK.length; length++) {
    try {
      assert.match(readLink(LINK.slice(0, length)).warning, /cut off/);
    } catch (error) {
      assert.ok(error instanceof LinkError, error);
    }
  }
});

test("signs past the end of the board come with a warning", () => {
  assert.match(readLink(`${LINK}00`).warning, /past the end/);
});

for (const [link, cause] of [
  ["nurikabe/4/2/10g11gi41", /should read/],
  ["tents/four/2/", /should read/],
  ["tents/100000/100000/z", /1 to 100/],
  ["tents/0/2/11", /1 to 100/],
  ["tents/4/2/10g", /cut off/],
  ["tents/4/2/10g11-1", /cut off/],
  ["tents/4/2/10g11gi<1", /“<”/],
  ["tents/4/2/1_g11gi41", /“_”/],
  ["tents/4/2/%", /%/],
]) {
  test(`${link} is refused with its cause`, () => {
    assert.throws(
      () => readLink(link),
      (error) => error instanceof LinkError && cause.test(error.message),
    );
  });
}

test("a clue too large for a link is refused", () => {
  assert.throws(() => writeLink({ ...board, row_clues: [256, 0] }), LinkError);
});
