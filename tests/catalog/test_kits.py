"""Print and play."""

import re

import pytest

import tabletop
from tabletop.cli import main
from tabletop.engine.catalog import find
from tabletop.printing.kit import RulesPage, pages
from tabletop.printing.sheets import MARGIN, MM, PAPERS, Sheet
from tabletop.stage.legibility import writing
from tabletop.table.geometry import Box

KITS = [game for game in tabletop.catalog() if game.has("kit")]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", KITS, ids=lambda game: game.id)
def test_a_kit_has_its_rules_and_every_part_once_with_its_back_behind_it(game, paper):
    laid = list(pages(game, paper))
    rules = [page for page in laid if isinstance(page, RulesPage)]
    assert {"Goal", "Credit"} <= {run.text for page in rules for side in page.sides for run in side.runs}
    assert len(rules) % 2 == 0
    printed = []
    for front, back in zip(laid[len(rules) :: 2], laid[len(rules) + 1 :: 2], strict=True):
        for face, reverse, before, behind in zip(
            front.looks, back.looks, front.cells, back.cells, strict=True
        ):
            assert Box(0, 0, *front.size).inset(MARGIN - 0.01).encloses(before)
            assert (before.x, before.y) == pytest.approx((front.size[0] - behind.x, behind.y))
            assert not any(line.cut for line in writing(face[0]))
            printed.append((face[0], reverse[0]))
    wanted = [(part.face, part.back) for part in game.part("kit").KIT.parts for _ in range(part.copies)]
    assert sorted(map(repr, printed)) == sorted(map(repr, wanted))


def test_cards_are_printed_nine_to_a_sheet_at_the_size_of_a_poker_card():
    for paper in PAPERS:
        sheet = next(page for page in pages(find("hidden-war"), paper) if isinstance(page, Sheet))
        assert len(sheet.cells) == 9
        assert [side / MM for side in sheet.cells[0].size] == pytest.approx([63, 88], abs=0.3)


def test_the_command_writes_a_pdf_of_the_papers_size(tmp_path, capsys):
    assert (
        main(["print", "hidden-war", "--paper", "Letter", "--no-backs", "-o", str(tmp_path / "kit.pdf")]) == 0
    )
    sizes = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", (tmp_path / "kit.pdf").read_bytes())
    assert {(round(float(width)), round(float(height))) for width, height in sizes} == {(612, 792)}
    assert f"{len(sizes)} pages" in capsys.readouterr().out
    assert main(["print", "stained-glass", "-o", str(tmp_path / "none.pdf")]) == 2
    assert "no kit" in capsys.readouterr().err
