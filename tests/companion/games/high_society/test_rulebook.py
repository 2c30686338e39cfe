from companion.games.high_society.rulebook import example


def test_the_worked_auctions_tell_what_the_engine_did():
    steps = example.steps("en")
    assert steps[4].caption == "A must leave the 4 down, and adds 8 to make 12."
    assert steps[6].caption.endswith("Only A is left, and pays 12 for Item 5.")
    assert steps[-1].caption.endswith("the others lose their bids: A pays 7, C pays 6.")
    assert [(seat.money, seat.cards) for seat in steps[-1].state.seats] == [
        (87, ("item-5",)),
        (106, ("fake",)),
        (100, ()),
    ]


def test_korean_particles_follow_the_numbers():
    assert example.steps("ko")[4].caption == "A는 이미 낸 4를 그대로 두고 8을 보태 12를 만들어요."
