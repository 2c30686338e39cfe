from companion.games.high_society.rulebook import lesson


def test_each_card_that_the_reader_adds_does_what_the_engine_says():
    outcomes = lesson.turn(lesson.RAISING, "en").outcomes
    assert list(outcomes) == [1, 2, 3, 6, 8, 10, 12, 15, 20, 25, None]
    assert outcomes[6].caption.startswith("That makes 10, and you must beat 10.")
    assert outcomes[8].paid == (12, 0, 0)
    assert outcomes[25].caption.endswith("you pay all 29: there is no change.")
    assert outcomes[25].state.seats[0].cards == ("item-5",)
    assert (outcomes[None].paid, outcomes[None].state.auctions[0].taker) == ((0, 0, 10), 2)


def test_a_misfortune_is_taken_or_paid_for():
    outcomes = lesson.turn(lesson.DODGING, "ko").outcomes
    assert (outcomes[None].paid, outcomes[None].state.auctions[-1].taker) == ((0, 3, 6), 0)
    assert (outcomes[6].paid, outcomes[6].state.auctions[-1].taker) == ((7, 0, 6), 1)
    assert (
        outcomes[6].caption
        == "B가 먼저 패스해서 모조품을 받았어요. 나는 피했지만 걸었던 7을 잃어요."
    )


def test_in_the_last_count_the_best_score_is_out():
    view = lesson.ending()
    assert [seat.score.total for seat in view.seats] == [18, 38, 6]
    assert (view.outcome.eliminated, view.outcome.winners) == ((1,), (0,))
