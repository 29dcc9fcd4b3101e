from woodpile.app.lab import MOST_DEALS, ComparisonRequest, compare


def test_when_time_runs_out_the_deals_so_far_are_reported():
    wanted = ComparisonRequest(
        game="tien-gow", rules=[{}, {"banker": "streak"}], bot="random", deals=MOST_DEALS, seed=1
    )
    answer = compare(wanted, seconds=0)
    assert answer["partial"] and "stopped after 8 of 100,000 deals" in answer["notes"][-1]


def test_the_result_says_which_rules_were_played():
    """The form leaves out the hand, whose default goes with the players."""
    rules = [{"players": 2}, {"players": 2, "must_beat": True}]
    answer = compare(ComparisonRequest(game="cha-kau-tsz", rules=rules, bot="random", deals=2, seed=1), 60)
    assert "hand=15" in " ".join(answer["about"])


def test_a_result_that_ran_out_of_time_comes_again_from_its_seed_and_deals():
    wanted = {"game": "tien-gow", "rules": [{}, {"banker": "streak"}], "bot": "random"}
    first = compare(ComparisonRequest(**wanted, deals=MOST_DEALS), seconds=0)
    again = compare(ComparisonRequest(**wanted, deals=first["deals"], seed=first["seed"]), 60)
    assert again["rows"] == first["rows"] and not again["partial"]


def test_real_differences_come_first():
    wanted = ComparisonRequest(game="ho-hpai", rules=[{}, {"sok": False}], bot="random", deals=2000, seed=1)
    real = [row["real"] for row in compare(wanted, 60)["rows"]]
    assert real == sorted(real, reverse=True) and len(set(real)) == 2
