import assert from "node:assert/strict";
import { test } from "node:test";
import * as games from "../../src/tents/web/game/game.js";
import * as states from "../../src/tents/web/game/state.js";
import { DEFAULT_SETTINGS } from "../../src/tents/web/keep/settings.js";
import { picture } from "./picture.js";

const { board } = picture(`
    1 0 0 1
  1 . T . .
  1 . . T .`);
const fresh = games.newGame(board, { kind: "shared" });
const [EMPTY, BEGUN, SOLVED] = [".T....T.", "AT~~..T.", "AT~~..TA"];
const begun = games.moveTo(fresh, BEGUN);
const stateWith = (game) => ({ ...states.initialState(DEFAULT_SETTINGS), game });

test("a move of many squares is one undo and one redo", () => {
  assert.equal(games.undo(begun).marks, EMPTY);
  assert.deepEqual(games.redo(games.undo(begun)), begun);
});

test("a new move ends the redos, and a move that changes nothing does not", () => {
  const undone = games.undo(begun);
  assert.deepEqual(games.moveTo(undone, SOLVED).future, []);
  assert.equal(games.moveTo(undone, EMPTY), undone);
});

test("a restart can be undone, and keeps the time unless the board was solved", () => {
  const restarted = games.restart({ ...begun, elapsed: 9000 });
  assert.deepEqual([restarted.marks, restarted.elapsed], [EMPTY, 9000]);
  assert.equal(games.undo(restarted).marks, BEGUN);
  assert.equal(games.restart({ ...games.moveTo(fresh, SOLVED), elapsed: 9000 }).elapsed, 0);
});

test("a game's id depends on its board, not on the order of its trees", () => {
  const idOf = (changes) => games.newGame({ ...board, ...changes }, { kind: "shared" }).id;
  assert.equal(idOf({ trees: board.trees.toReversed() }), fresh.id);
  assert.notEqual(idOf({ row_clues: [1, null] }), fresh.id);
});

test("the clock runs only while an unsolved board is in view", () => {
  const timeAfter = (state) => states.elapsedAt(states.setClock(state, 1000), 4000);
  assert.equal(timeAfter(stateWith(begun)), 3000);
  assert.equal(timeAfter({ ...stateWith(begun), away: true }), 0);
  assert.equal(timeAfter(stateWith(games.moveTo(fresh, SOLVED))), 0);
});

test("a move overtakes a hint on its way, but not a deal", () => {
  const tap = states.play({ kind: "cycle", square: [0, 0], backwards: false });
  assert.equal(tap({ ...stateWith(fresh), wait: { kind: "help" } }).wait, null);
  assert.deepEqual(tap({ ...stateWith(fresh), wait: { kind: "board" } }).wait, { kind: "board" });
});

test("help after the win does not count as help", () => {
  const helped = (game) => states.help({ kind: "check", wrong: [] })(stateWith(game)).game.helped;
  assert.equal(helped(begun), true);
  assert.equal(helped(games.moveTo(fresh, SOLVED)), false);
});
