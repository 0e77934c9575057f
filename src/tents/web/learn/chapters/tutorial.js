/** @type {import("../course.js").Chapter} */
export const TUTORIAL = {
  title: "The tutorial",
  about: "The five reasons finish every Easy, Normal and Hard board. Gaps take you further.",
  lessons: [
    {
      id: "rules",
      title: "Your first tents",
      idea: "Every tree has its own tent above, below, left or right of it. Tents never touch. The numbers count the tents in each row and column.",
      task: "Tap a square to pitch a tent; tap twice more to clear it. Pitch two, so that every number is right.",
      why: "Column 1 and row 3 each need a tent, and each has only one square beside a tree.",
      diagram: `
           1  0  1
        1  a  T  .
        0  .  .  T
        1  .  .  a`,
    },
    {
      id: "no-tree",
      title: "No tree beside it",
      idea: "Grass is your note that a square has no tent. Start every board with the squares that have no tree above, below, left or right.",
      task: "Four squares have no tree beside them. Mark each as grass: tap it twice, or hold it.",
      why: "A tree at a corner does not count, so no tent can stand on those four.",
      diagram: `
           0  1  0  2
        1  g  o  .  T
        1  .  T  .  o
        0  g  .  .  g
        1  g  .  T  o`,
    },
    {
      id: "line-full",
      title: "The line is full",
      idea: "When a row or column has all its tents, its clue turns green and the rest of it is grass. A 0 line is full from the start.",
      task: "Grass the two lines with a green 0. Drag along them, or simply tap each 0.",
      why: "Those lines take no tent. Do the same whenever a clue turns green.",
      diagram: `
           1  1  1  0
        1  o  T  .  g
        1  ~  .  o  T
        0  g  T  g  g
        1  ~  o  ~  ~`,
    },
    {
      id: "line-exact",
      title: "The line is exact",
      idea: "A square is free if it could still take a tent. When a line has just as many free squares as it needs tents, they are all tents.",
      task: "Compare the blue row's clue with its free squares, and pitch what follows.",
      why: "Row 5 needs two tents and has only two free squares.",
      diagram: `
           0  2  1  1  1
        1  ~  .  o  T  .
        1  ~  T  .  .  o
        1  ~  o  ~  .  T
        0  ~  T  ~  ~  ~
        2  ~* a* T* a* ~*`,
    },
    {
      id: "tree-single",
      title: "A cornered tree",
      idea: "A tree with no tent beside it and only one free square must pitch there. Trees on an edge get cornered first.",
      task: "Where can the blue tree still pitch? Tap the square, or drag to it from the tree.",
      why: "That tree has the edge on two sides and a tree on the third. Only the square below is left.",
      diagram: `
           0  2  1  1  1
        1  ~  .  o  T  T*
        1  ~  T  .  .  a
        1  ~  o  ~  ~  .
        1  ~  ~  .  o  T
        1  ~  o  T  .  .`,
    },
    {
      id: "beside-tent",
      title: "A tent's ring",
      idea: "Tents never touch, not even at a corner. So as soon as you pitch one, grass the ring of squares round it.",
      task: "Grass every free square that touches the tent. Remember the corners.",
      why: "All four touch the tent. That has cornered both trees in the top row.",
      diagram: `
           1  1  1  1  1
        1  o  T  g  g  T
        2  ~  g  A* g  o
        0  ~  ~  T  T  ~
        2  ~  o  T  o  ~
        0  ~  ~  ~  ~  ~`,
    },
    {
      id: "line-gap",
      title: "Gaps",
      idea: "Tents need room between them. A gap of one or two free squares holds one at most; a gap of three holds two, but only at its ends.",
      task: "The five reasons have run out. Pitch the blue row's tents in the only way that they fit.",
      why: "Row 3 needs two tents in a gap of three. A tent in the middle would leave no room for the other.",
      diagram: `
           1  1  1  2  1
        2  ~  A  ~  o  .
        0  ~  T  ~  T  T
        2  ~* ~* a* .* a*
        1  A  T  T  T  ~
        1  ~  ~  .  o  ~`,
    },
  ],
};
