from dataclasses import replace
from xml.etree import ElementTree

from tents.formats import svg, write_text
from tents.puzzle import MarkedPuzzle, Marks
from tests.formats.reading import PUZZLE


def found(picture, tag):
    return ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")


def places(picture, shape):
    squares = [(row, col) for row in range(PUZZLE.rows) for col in range(PUZZLE.cols)]
    return {(r, c) for r, c in squares if f'({c * svg.SIDE} {r * svg.SIDE})">{shape}' in picture}


def test_a_puzzle_draws_itself_in_a_notebook():
    picture = replace(PUZZLE, row_clues=[1, None, 1, 0, 17])._repr_svg_()
    assert "".join(clue.text for clue in found(picture, "text")) == "110202" + "11017"
    assert places(picture, svg.TREE) == PUZZLE.trees


def test_marks_are_drawn():
    picture, _ = write_text(MarkedPuzzle(PUZZLE, Marks.on(PUZZLE, [(1, 3)], [(4, 0)])), "svg")
    assert (places(picture, svg.TENT), places(picture, svg.GRASS)) == ({(1, 3)}, {(4, 0)})


def test_an_id_stays_text():
    name = "Crème Палатки </title><script>&amp;"
    picture = replace(PUZZLE, id=f"{name}\0\ud800")._repr_svg_()
    assert found(picture, "title")[0].text.rstrip() == name
    assert not found(picture, "script")
