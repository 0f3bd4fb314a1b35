"""Changing a scenario through the picture and the forms."""

import pytest

from support.checker import Visit
from support.orchard import orchard

ANN_PICKS = {"pick": {"picker": "Ann"}}
BO_PICKS_PEAR = {"pick": {"picker": "Bo", "fruit": "pear"}}


def test_two_taps_add_a_piece_and_one_removes_it():
    visit = Visit(orchard(ANN_PICKS, tree=["apple"]))
    visit.tap("Add to Fruit, Tree", "Pear")
    assert (visit.data["setup"]["tree"], visit.verdict) == (["apple", "pear"], "needs-choice")
    assert not visit.page.all("tray")
    visit.tap("Remove apple from Fruit, Tree")
    assert visit.page.one("headline").text == "Ann picks one pear."


def test_a_choice_is_a_row_of_buttons():
    visit = Visit(orchard(ANN_PICKS))
    assert [choice.text for choice in visit.page.all("choice")] == ["apple", "pear"]
    visit.tap("pear")
    assert visit.data["steps"] == [{"pick": {"picker": "Ann", "fruit": "pear"}}]


def test_next_steps_come_from_the_engine_and_any_other_can_be_tried():
    visit = Visit(orchard(tree=["apple"]))
    assert [offer.text for offer in visit.page.all("offer")] == ["Ann", "Bo"]
    visit.use(visit.page.all("offer")[0])
    assert not visit.page.all("offer")
    visit.tap("+ Try any step", "Pick")
    assert visit.page.one("headline").text == "Step 2 › Picker: Fill this in."
    visit.enter("Picker, step 2", "Bo")
    visit.enter("Fruit, step 2", "apple")
    assert visit.verdict == "illegal"


def test_a_closed_step_names_what_it_leaves_unstated():
    first, second = Visit(orchard(BO_PICKS_PEAR, ANN_PICKS)).page.one("steps").children
    assert "Fruit" not in first.one("toggle").text
    assert "Can also state: Fruit" in second.one("toggle").text


def test_a_hurried_turn_leaves_the_offers_for_the_next():
    visit = Visit(orchard("rest"), hurry=True)
    assert (visit.verdict, visit.page.one("offers").children) == ("resolved", [])
    assert "data-pending" in visit.page.one("offers").attributes
    visit.look()
    assert len(visit.page.all("offer")) == 2


def test_parts_off_the_screen_are_left_for_the_next_turn():
    visit = Visit(orchard(BO_PICKS_PEAR), unseen=["why", "questions"])
    assert (visit.reply["pending"], visit.page.all("why")) == (True, [])
    assert visit.page.one("flag").text == "Rests on an open question"
    visit.look()
    assert visit.reply == Visit(orchard(BO_PICKS_PEAR)).reply


def test_a_fault_off_the_screen_still_opens_its_form():
    faulty = orchard({"pick": {"picker": "Nobody"}})
    visit = Visit(faulty, unseen=["steps", '["steps",0]'])
    assert visit.page.all("fault") == []
    visit.look()
    assert visit.reply == Visit(faulty).reply
    assert "Unknown picker" in visit.page.one("fault").text


def test_a_long_list_is_narrowed_by_typing_in_any_spelling():
    names = [f"Picker {n}" for n in range(100)] + ["Zoë"]
    visit = Visit(
        {"game": "orchard", "setup": {"pickers": {n: {} for n in names}, "tree": ["pear"]}}
    )
    visit.tap("97 more on offer")
    assert len(visit.page.all("choice")) == 12
    visit.tap("Show all 97")
    assert len(visit.page.all("choice")) == 97
    visit.enter("Find: Steps on offer", " ZOE")
    assert [choice.text for choice in visit.page.all("choice")] == ["Zoë"]


def test_an_edit_that_leaves_a_later_step_invalid_marks_it_and_loses_nothing():
    visit = Visit(orchard("rest", BO_PICKS_PEAR))
    visit.unfold("The whole set-up", "Pickers", "Bo")
    visit.tap("Remove Bo")
    assert visit.verdict is None
    assert visit.data["steps"] == ["rest", BO_PICKS_PEAR]
    first, second = visit.page.one("steps").children
    assert not first.all("fault")
    assert "Unknown picker “Bo”" in second.one("fault").text
    reopened = Visit(visit.data)
    reopened.tap("The whole set-up", "Pickers")
    reopened.enter("+ Add", "Bo")
    assert reopened.data == orchard("rest", BO_PICKS_PEAR)


def test_an_impossible_table_is_still_drawn_so_that_a_tap_mends_it():
    visit = Visit(orchard(tree=["acai"]))
    visit.tap("Add to Fruit, Tree", "Açaí Berry")
    assert "Only one berry grows." in visit.page.one("headline").text
    assert "Needs mending" in visit.page.one("picture").text
    visit.tap("Remove acai from Fruit, Tree")
    assert visit.verdict == "resolved"


def test_renaming_a_seat_keeps_its_place_its_steps_and_its_open_form():
    visit = Visit(orchard(ANN_PICKS, BO_PICKS_PEAR))
    visit.unfold("The whole set-up", "Pickers", "Ann")
    visit.enter("Name of Ann", "2")
    assert [*visit.data["setup"]["pickers"]] == ["2", "Bo"]
    assert visit.data["steps"] == [{"pick": {"picker": "2"}}, BO_PICKS_PEAR]
    visit.tap("Move 2 later")
    assert [*visit.data["setup"]["pickers"]] == ["Bo", "2"]


@pytest.mark.parametrize(("name", "cause"), [("BO", "there already"), (" ", "has no name")])
def test_a_name_that_would_lose_a_seat_is_refused(name, cause):
    visit = Visit(orchard())
    visit.unfold("The whole set-up", "Pickers", "Ann")
    visit.enter("Name of Ann", name)
    assert cause in visit.refusal
    assert visit.data["setup"] == orchard()["setup"]


def test_a_tap_that_waited_behind_another_cannot_land_on_the_wrong_thing():
    visit = Visit(orchard(ANN_PICKS, "rest"))
    visit.unfold("The whole set-up", "Pickers", "Ann")
    visit.tap("{'picker'")
    score, fruit = visit.find("More: Score, Ann"), visit.find("Fruit, step 1")
    visit.enter("Name of Ann", "Cy")
    visit.use(score)
    assert "no longer there" in visit.refusal
    visit.tap("Remove step 1")
    visit.use(fruit, "pear")
    assert "no longer there" in visit.refusal


def test_a_moved_step_keeps_its_form_open_and_the_focus():
    visit = Visit(orchard(BO_PICKS_PEAR, "rest"))
    visit.tap("{'picker'", "Move step 1 later")
    assert visit.data["steps"] == ["rest", BO_PICKS_PEAR]
    assert visit.reply["focus"] == visit.find("Move step 2 later").attributes["data-edit"]


def test_a_count_is_stepped_within_its_bounds_and_a_bad_one_is_kept_as_typed():
    visit = Visit(orchard())
    visit.unfold("The whole set-up", "Pickers", "Ann")
    visit.tap("Less: Score", "More: Score")
    assert visit.data["setup"]["pickers"]["Ann"] == {"score": 1}
    visit.enter("Score, Ann", "lots")
    assert visit.find("Score, Ann").attributes["value"] == "lots"
    assert "not a whole number" in visit.page.one("fault").text
    visit.enter("Score, Ann", "")
    assert visit.data["setup"]["pickers"]["Ann"] == {}


def test_an_unanswered_input_is_never_taken_for_a_yes():
    visit = Visit(orchard(tree=[]))
    visit.tap("Add to Basket, Ann", "Pear")
    visit.unfold("The whole set-up", "Pickers", "Ann", "Details")
    chosen = [o.text for o in visit.find("Bruised").children if "selected" in o.attributes]
    assert (chosen, visit.data["setup"]["pickers"]["Ann"]) == (["Not stated"], {"basket": ["pear"]})
    visit.enter("Bruised", "true")
    assert visit.data["setup"]["pickers"]["Ann"]["basket"] == [{"fruit": "pear", "bruised": True}]


def test_ordered_lists_move_and_rosters_limit_what_is_offered():
    visit = Visit(orchard())
    visit.tap("The whole set-up", "Add to Ripening", "Pear", "Add to Ripening")
    assert [choice.text for choice in visit.page.all("choice")] == ["Apple", "Açaí Berry"]
    visit.tap(
        "Apple", "Move Apple from Ripening earlier", "Grafts", "Add to Grafts", "Add to Grafts 1"
    )
    assert [choice.text for choice in visit.page.all("choice")] == ["Apple", "Pear"]


def test_what_a_link_holds_in_the_wrong_shape_can_be_seen_and_removed():
    data = orchard({"juggle": 3}, "rest")
    data["setup"] |= {"weather": "fine", "tree": {"a": 1}}
    visit = Visit(data)
    visit.tap('Remove “{"weather', 'Remove “{"a"', 'Remove “{"juggle')
    assert (visit.verdict, visit.data["steps"]) == ("resolved", ["rest"])
