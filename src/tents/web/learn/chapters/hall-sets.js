/** @type {import("../course.js").Chapter} */
export const HALL_SETS = {
  title: "Hall sets",
  about: "The deepest idea in the game: forget the clues, and ask who can pair with whom.",
  lessons: [
    {
      id: "hall-tent",
      title: "Two trees, two places",
      idea: "Two trees cannot share a tent. If they have just two places between them, counting tents already pitched, both places are tents.",
      task: "Each blue tree has a tent beside it, but it is the same tent. Pitch the second.",
      why: "Those two trees have only that tent and that square between them, and each needs its own.",
      diagram: `
           ?  ?  0  2  ?  1
        ?  .  T  ~  ~  o  T
        1  ~  o  ~  ~  ~  .
        1  ~  T  T  A  ~  ~
        1  ~  A  ~  ~  ~  ~
        ?  ~  ~  T* A< T* a<`,
    },
    {
      id: "hall-grass",
      title: "Two tents, two trees",
      idea: "It works the other way too. If two tents have just two trees between them, both trees are used up, whichever tent is whose.",
      task: "The blue tents need both blue trees. Grass the free square that is left with no tree.",
      why: "That square's only tree is one of the two that those tents use up, so it is grass.",
      diagram: `
           2  0  2  0  3
        2  .  T  o  ~  Av
        0  T  ~  ~  ~  T*
        2  o  ~  g  T* A<
        1  .  T  o  ~  ~
        2  o  T  .  T  A`,
    },
    {
      id: "hall-many",
      technique: "hall-tent",
      title: "Any number of trees",
      idea: "Three trees with three places, or ten with ten, fill them all. Such a group is a Hall set, and every argument about pairing comes down to one.",
      task: "Count the places that the three blue trees have between them, tents included. Pitch what follows.",
      why: "Three trees have only two tents and that square between them, so it is the third tent.",
      diagram: `
           2  0  2  1  2  1
        3  A  T  .  o  .  o
        0  T  ~  ~  T  T  T
        3  A  ~  av .  o  .
        0  ~  ~  T* ~  ~  ~
        2  ~  ~  A> T* A> T*`,
    },
  ],
};
