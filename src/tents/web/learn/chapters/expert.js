/** @type {import("../course.js").Chapter} */
export const EXPERT = {
  title: "Expert and Extreme boards",
  about: "Count over several lines at once, and follow a mark to where it leads.",
  lessons: [
    {
      id: "line-pair",
      title: "Two lines together",
      idea: "Any 2×2 block holds one tent at most. So two neighbouring lines may only just fit their tents, though each alone has room to spare.",
      task: "Cut the two blue rows into three 2×2 blocks. Add up their clues, and pitch the one tent that is certain.",
      why: "Rows 3 and 4 need three tents, so each block has one. The left-hand block has only that square.",
      diagram: `
           ?  ?  ?  0  ?  ?
        0  ~  ~  ~  ~  ~  ~
        ?  .  T  o  ~  .  ~
        2  a* T* .* ~* T* o*
        1  ~* ~* o* ~* .* T*
        1  ~  .  T  ~  ~  o`,
    },
    {
      id: "line-claim",
      title: "Crowded out of a line",
      idea: "When the trees that cannot leave a line use up its clue, every other tree must pitch outside it.",
      task: "The left tree of the blue row cannot leave it. Pitch the tent of the right tree.",
      why: "Row 3 takes one tent, and the left tree claims it. The right tree has just one square outside the row.",
      diagram: `
           ?  ?  ?  ?  1
        1  ~  A  T  ~  T
        1  ~  ~  ~  ~  A
        1  o* T* .* T* ~*
        ?  ~  ~  ~  a  ~
        ?  o  T  .  ~  ~`,
    },
    {
      id: "band",
      title: "A band of lines",
      idea: "Add up the clues of neighbouring lines, then count the trees that can pitch nowhere else. If the two agree, other trees must pitch outside.",
      task: "The two trees side by side cannot leave the blue rows. Pitch the tent of the blue tree at the right edge.",
      why: "Rows 2 and 3 take two tents, and that pair of trees claims both. The tree at the edge must pitch in row 1.",
      diagram: `
           ?  1  ?  ?  ?
        ?  A  ~  ~  ~  a
        1  T* ~* o* .* T*
        1  ~* .* T* T* o*
        ?  ~  o  T  ~  ~
        ?  ~  ~  .  T  o`,
    },
    {
      id: "what-if",
      title: "What if?",
      idea: "When all else fails, suppose a mark and follow it. If it breaks a rule, the other mark is right. In the game, a checkpoint lets you try it out.",
      task: "Imagine a tent on the blue square in row 3. What would be left for the blue tree? Mark that square as it must be.",
      why: "A tent there would touch one of the tree's two places, and fill the row of the other. So the square is grass.",
      diagram: `
           2  1  0  ?  2  1
        ?  o  ~  ~  o  .  T
        1  T  .  ~  T  ~  o
        1  T  o  ~  g* ~  .
        ?  .  ~  ~  ~  o  T*
        ?  ~  ~  ~  ~  ~  ~
        2  A  T  ~  ~  A  T`,
    },
  ],
};
