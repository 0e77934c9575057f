// The words and pictures of "How to play". diagram.js explains the signs.

/**
 * @typedef {object} Item
 * @property {string} title
 * @property {string} [text]
 * @property {string} alt the picture in words
 * @property {string} shows what a test holds the picture to: the technique of its move,
 *   "touching" or "stray" tents, a "win", or "marks" from which the board can still be won
 * @property {string} diagram
 */

/** @typedef {{title: string, lead?: string, sequence?: boolean, items: Item[]}} Section */

/** @type {Section} */
const RULES = {
  title: "The rules",
  items: [
    {
      title: "Every tree has its own tent",
      text: "It stands above, below, left or right of that tree. It may happen to stand beside other trees too.",
      alt: "Three trees, each roped to its own tent. One of the tents is beside two trees.",
      shows: "marks",
      diagram: `
           ?  ?  ?  ?
        ?  Av ~  T  A<
        ?  T  ~  ~  T
        ?  ~  ~  ~  A^`,
    },
    {
      title: "Tents never touch",
      text: "Not side by side, and not even at a corner. Tents that break a rule turn red.",
      alt: "Two tents side by side, both red.",
      shows: "touching",
      diagram: `
           ?  ?  ?  ?
        ?  .  .  T  .
        ?  T  A  A  .
        ?  .  .  .  .`,
    },
    {
      title: "Numbers count tents",
      text: "A clue gives the tents in its row or column; with no clue, any number will do. Pitch them all and you win.",
      alt: "A finished board. Its top row has the clue 2, and two tents.",
      shows: "win",
      diagram: `
           1  1  0  1
        2  A  T  ~  A
        0  ~  ~  ~  T
        1  T  A  ~  ~`,
    },
  ],
};

/** @type {Section} */
const TAPS = {
  title: "The taps",
  lead: "On a keyboard, the arrows move, Space is a tap and Shift+Space is a hold.",
  items: [
    {
      title: "Tap: tent, grass, empty",
      text: "Grass, the dot, is your note that no tent stands there. Hold or right-click to go backwards, straight to grass.",
      alt: "A tree, then a tent, a square of grass and an empty square.",
      shows: "marks",
      diagram: `
           ?  ?  ?  ?
        ?  T  A  ~  .`,
    },
    {
      title: "Drag",
      text: "Drag over squares to paint or wipe grass. Drag from a tree to pitch its tent and rope the two together.",
      alt: "A row painted with grass, and a tree roped to its tent.",
      shows: "marks",
      diagram: `
           ?  ?  ?  ?
        ?  ~  ~  ~  ~
        ?  .  T  A< .`,
    },
    {
      title: "Tap a finished clue",
      text: "A clue turns green, in a ring, when its line has its tents. Tap it then to grass the rest of the line.",
      alt: "A row with the clue 1 and one tent. The rest of the row is grass.",
      shows: "marks",
      diagram: `
           ?  ?  ?  ?
        1  ~  A  ~  ~
        ?  .  T  .  .`,
    },
  ],
};

/** @type {Section} */
const REASONS = {
  title: "The five reasons",
  lead: "A thick blue frame is a square that the reason settles. Blue shading is its evidence. A free square has no mark, is beside a tree and touches no tent.",
  items: [
    {
      title: "No tree beside it",
      text: "A square with no tree above, below, left or right of it is grass.",
      alt: "The four squares diagonal to a lone tree are grass.",
      shows: "no-tree",
      diagram: `
           ?  ?  ?
        ?  g  .  g
        ?  .  T  .
        ?  g  .  g`,
    },
    {
      title: "The line is full",
      text: "When a row or column has all its tents, the rest of it is grass. A 0 line is full from the start.",
      alt: "A row with the clue 1 has its tent, so its other three squares are grass.",
      shows: "line-full",
      diagram: `
           ?  ?  ?  ?
        ?  T  .  .  T
        1  A* g  g  g
        ?  .  .  T  .`,
    },
    {
      title: "The line is exact",
      text: "When a line has just as many free squares as tents to go, they are all tents.",
      alt: "A row with the clue 2 has two squares left, so both are tents.",
      shows: "line-exact",
      diagram: `
           ?  ?  ?  ?
        ?  T  .  .  .
        2  a  ~* ~* a
        ?  .  .  .  T`,
    },
    {
      title: "A cornered tree",
      text: "A tree with no tent beside it and only one free square pitches there.",
      alt: "A tree has grass on three sides, so its fourth side is a tent.",
      shows: "tree-single",
      diagram: `
           ?  ?  ?
        ?  .  ~  .
        ?  ~  T* a
        ?  .  ~  .`,
    },
    {
      title: "A tent's ring",
      text: "Every square that touches a tent, corners included, is grass.",
      alt: "The seven open squares round a tent are grass.",
      shows: "beside-tent",
      diagram: `
           ?  ?  ?
        ?  g  g  g
        ?  T  A* g
        ?  g  g  g`,
    },
  ],
};

/** @type {Section} */
const ORDER = {
  title: "The order to work in",
  lead: "Each mark opens the way to another, so keep going round.",
  sequence: true,
  items: [
    {
      title: "No-tree squares",
      alt: "A fresh board. Six squares with no tree beside them become grass.",
      shows: "no-tree",
      diagram: `
           1  1  1  1  1
        0  .  T  .  g  g
        2  g  .  .  .  g
        0  g  .  T  T  .
        2  g  .  .  .  .
        1  .  T  .  .  T`,
    },
    {
      title: "The 0 lines",
      alt: "The rest of the two rows with the clue 0 becomes grass.",
      shows: "line-full",
      diagram: `
           1  1  1  1  1
        0  g  T  g  ~  ~
        2  ~  .  .  .  ~
        0  ~  g  T  T  g
        2  ~  .  .  .  .
        1  .  T  .  .  T`,
    },
    {
      title: "Exact lines",
      alt: "The first and last columns each need one tent and have one square left.",
      shows: "line-exact",
      diagram: `
           1  1  1  1  1
        0  ~* T  ~  ~  ~*
        2  ~* .  .  .  ~*
        0  ~* ~  T  T  ~*
        2  ~* .  .  .  a
        1  a  T  .  .  T*`,
    },
    {
      title: "Cornered trees",
      alt: "Two trees each have just one square left that touches no tent.",
      shows: "tree-single",
      diagram: `
           1  1  1  1  1
        0  ~  T* ~  ~  ~
        2  ~  a  .  a  ~
        0  ~  ~  T  T* ~
        2  ~  .  .  .  A
        1  A  T  .  .  T`,
    },
    {
      title: "Each tent's ring",
      alt: "The four open squares that touch the tents become grass.",
      shows: "beside-tent",
      diagram: `
           1  1  1  1  1
        0  ~  T  ~  ~  ~
        2  ~  A* g  A* ~
        0  ~  ~  T  T  ~
        2  ~  g  .  g  A*
        1  A* T  .  g  T`,
    },
    {
      title: "Go round again",
      alt: "One more exact line finishes the board.",
      shows: "win",
      diagram: `
           1  1  1  1  1
        0  ~  T  ~  ~  ~
        2  ~  A  ~  A  ~
        0  ~  ~  T  T  ~
        2  ~  ~  A  ~  A
        1  A  T  ~  ~  T`,
    },
  ],
};

/** @type {Section} */
const GAPS = {
  title: "Reasoning with gaps",
  lead: "Tents in a line need room between them. A gap of one or two free squares holds one tent at most, and a gap of three or four holds two.",
  items: [
    {
      title: "Add up the gaps",
      text: "This row needs 3, and its gaps hold 2 and 1 at most. So both are full, and the odd gap has a tent at each end.",
      alt: "A row with the clue 3 has a gap of three squares and a gap of two. Both ends of the gap of three are tents.",
      shows: "line-gap",
      diagram: `
           ?  ?  ?  ?  ?  ?
        ?  T  .  .  .  .  T
        3  a  .* a  T  .* .*
        ?  .  T  .  .  .  .
        ?  .  .  .  .  .  .`,
    },
    {
      title: "A gap of two casts a shadow",
      text: "One of these two squares is a tent. Whichever it is, it touches the squares alongside, so they are grass.",
      alt: "A row with the clue 1 has one gap of two squares. The squares above and below the gap are grass.",
      shows: "line-shadow",
      diagram: `
           ?  ?  ?  ?
        ?  .  T  g  ~
        1  ~  .* .* ~
        ?  ~  g  T  .`,
    },
  ],
};

/** @type {Section} */
const MISTAKES = {
  title: "Four usual mistakes",
  items: [
    {
      title: "Diagonals",
      text: "They work one way only. A tree at a tent's corner is not beside it, but a tent at its corner does touch it.",
      alt: "A red tent whose only tree is at its corner.",
      shows: "stray",
      diagram: `
           ?  ?  ?  ?
        ?  .  .  .  .
        ?  .  T  .  .
        ?  .  .  A  .`,
    },
    {
      title: "Unmarked grass",
      text: "You can win without it, but you will not see your next move. Grass these three, and the row's tent is plain.",
      alt: "A row with the clue 1 looks wide open, but three of its four squares have no tree.",
      shows: "no-tree",
      diagram: `
           ?  ?  ?  ?
        ?  ~  .  T  .
        1  g  g  .  g`,
    },
    {
      title: "Clues read as tree counts",
      text: "Clues count tents, never trees. The top row has two trees and no tent; the next has two tents and no tree.",
      alt: "A row of two trees has the clue 0. The row below, with their two tents, has the clue 2.",
      shows: "marks",
      diagram: `
           1  0  1  0
        0  T  ~  T  ~
        2  A  ~  A  ~`,
    },
    {
      title: "An uncleared ring",
      text: "Grass the ring as soon as you pitch. Left open, its corners look free, and a second tent lands on one.",
      alt: "Two red tents touch at a corner, with no grass round them.",
      shows: "touching",
      diagram: `
           ?  ?  ?  ?
        ?  .  .  .  .
        ?  T  A  .  .
        ?  .  .  A  T`,
    },
  ],
};

export const SECTIONS = [RULES, TAPS, REASONS, ORDER, GAPS, MISTAKES];

export const LEVELS = [
  {
    boards: "Easy, Normal, Hard and today's puzzle",
    text: "The five reasons always finish these, even with “few clues”.",
  },
  {
    boards: "Tricky",
    text: "These go beyond the five: they need gaps, shadows or counting trees.",
  },
  {
    boards: "Expert and Extreme",
    text: "Expert needs an argument about several trees or lines at once. Extreme needs a “what if”. Both may leave clues out.",
  },
  {
    boards: "The six named boards, and shared ones",
    text: "These may go beyond the five too: each shows its grade, and only Basic stays within them.",
  },
];
