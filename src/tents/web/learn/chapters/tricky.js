/** @type {import("../course.js").Chapter} */
export const TRICKY = {
  title: "Tricky boards",
  about: "When the five reasons run out, ask what is true wherever a tent goes.",
  lessons: [
    {
      id: "line-shadow",
      title: "A line's shadow",
      idea: "You may not know where a line's tent goes. But a square in the next line that it touches either way is grass.",
      task: "The blue column's tent has two places. Grass the two squares that touch both.",
      why: "Column 2 has its tent in row 2 or row 4. Either way, it touches those squares in row 3.",
      diagram: `
           1  1  1  1  1
        1  o  ~* ~  .  ~
        1  T  .* o  T  .
        1  g  ~* g  T  o
        1  ~  o* ~  .  .
        1  .  T* .  o  T`,
    },
    {
      id: "tree-shadow",
      title: "A tree's shadow",
      idea: "A tree's places are the squares where its tent could be. A square that touches every one of them is grass.",
      task: "The blue tree has two places. Grass the free square that touches both.",
      why: "A tent on that square would touch both places, and leave the tree with none.",
      diagram: `
           1  1  1  1  0  2
        1  .* T* ~  o  ~  ~
        1  g  o* .  T  ~  ~
        1  T  ~  ~  ~  T  A
        1  o  .  ~  ~  ~  ~
        2  ~  T  o  .  T  A`,
    },
    {
      id: "tree-served",
      title: "A tree that is used up",
      idea: "A tent with only one tree beside it must be that tree's tent. The tree is used up, and can have no other.",
      task: "The blue tent uses up the blue tree. Grass the free square that has no other tree.",
      why: "That square's only tree already has its tent. Drag from a tree to its tent to keep track of such pairs.",
      diagram: `
           0  2  0  1  2
        1  ~  ~  ~  T  A
        0  ~  ~  ~  ~  ~
        2  ~  A> T* g  o
        0  ~  ~  ~  ~  T
        2  T  A  T  o  .`,
    },
    {
      id: "line-trees",
      title: "A line's trees",
      idea: "Some trees can pitch only in one line. If they use up its clue, no other tree's tent fits in that line.",
      task: "The tree in the blue column cannot leave it. Grass the column's free square that this tree cannot reach.",
      why: "Column 1 takes one tent, and it must be that tree's: just above it, or just below.",
      diagram: `
           1  0  ?  0  2
        1  ~* ~  ~  ~  A
        1  g* T  o  ~  T
        1  o* ~  .  ~  ~
        1  T* ~  T  T  A
        1  .* ~  o  ~  ~`,
    },
    {
      id: "budget",
      title: "The missing clue",
      idea: "Some boards leave clues out. But there are as many tents as trees, so the lines with no clue get whatever the others leave over.",
      task: "Count the trees, and add up the row clues. What is left for the blue row? Mark its free square.",
      why: "Five trees, and the row clues add up to four. Row 4 gets the fifth tent, and has one free square.",
      diagram: `
           0  ?  ?  ?  1
        1  ~  o  .  ~  ~
        1  ~  T  T  o  .
        1  ~  A  T  ~  T
        ?  ~* ~* ~* ~* a*
        1  ~  T  A  ~  ~`,
    },
  ],
};
