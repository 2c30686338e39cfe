"""A verdict in words, for the pages and the command line alike."""

from collections.abc import Sequence

from companion.games.the_gang.rules.verdict import Fault, ScanGuess, Verdict
from companion.words import say


def reasons(verdict: Verdict, names: Sequence[str], lang: str) -> list[str]:
    """Why the order broke, and how each scan went."""
    faults = [fault_in_words(verdict, fault, names, lang) for fault in verdict.faults]
    return faults + [scan_in_words(verdict, scan, names, lang) for scan in verdict.scans]


def fault_in_words(verdict: Verdict, fault: Fault, names: Sequence[str], lang: str) -> str:
    won, lost = verdict.deciding_ranks(fault)
    why = say(
        f"gang.why.{fault.decider}",
        lang,
        won=won,
        lost=lost,
        nth=fault.position + 1,
        category=verdict.hands[fault.beaten_by].category.id,
        weaker=verdict.hands[fault.seat].category.id,
    )
    return say("gang.fault", lang, winner=names[fault.beaten_by], loser=names[fault.seat], why=why)


def scan_in_words(verdict: Verdict, scan: ScanGuess, names: Sequence[str], lang: str) -> str:
    top = verdict.deal.order[-1]
    key = f"gang.{scan.kind}.{'right' if scan.right else 'wrong'}"
    category = verdict.hands[top].category.id
    return say(key, lang, name=names[top], guess=scan.guess, category=category)
