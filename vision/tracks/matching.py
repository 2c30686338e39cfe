"""Which track each sighting belongs to: by place first, and then by name."""

from collections.abc import Sequence

from vision.sighting import Sighting
from vision.tracks.pose import Pose, pose_of
from vision.tracks.track import CARRIED, Track

# Card widths
SAME_SPOT = 0.1  # beyond the jitter of the cards that lie
NUDGED = 1.4


def lies_as(track: Track, pose: Pose, jitter: float) -> bool:
    return track.pose.distance(pose) < SAME_SPOT + jitter and track.pose.turn(pose).real > 0.98


def matched(
    sightings: Sequence[Sighting], tracks: Sequence[Track], now: float, jitter: float
) -> dict[int, Track]:
    """By the sighting's number. One that is left out is a new card."""

    def same(track: Track, seen: Sighting) -> bool:
        if track.name != seen.card or not lies_as(track, pose_of(seen), jitter):
            return False
        # If the card also shows where it went, this is a copy that has taken its place.
        return not (track.went_to and sum(other.card == seen.card for other in sightings) > 1)

    def misread(track: Track, seen: Sighting) -> bool:
        """No card takes another's place without a hand."""
        doubted = track.name in seen.alternatives or track.may_be(seen.card)
        on_top = track.left is None and not track.under
        return on_top and (doubted or not track.disturbed) and lies_as(track, pose_of(seen), jitter)

    def nudged(track: Track, seen: Sighting) -> bool:
        if track.name != seen.card or track.left is not None or now - track.seen > CARRIED:
            return False
        # A copy that has just left its place may have come to lie on this one.
        arriving = track.believed and any(
            t.name == seen.card and t.has_just_left(now) for t in tracks
        )
        return not arriving and track.origin.distance(pose_of(seen)) < NUDGED

    pairs = sorted(
        (-track.seen, gap, number, index)
        for number, pose in enumerate(map(pose_of, sightings))
        for reach in [2 * NUDGED * pose.size]
        for index, track in enumerate(tracks)
        if (gap := abs(track.pose.at - pose.at)) < reach
    )
    matches: dict[int, Track] = {}
    for fits in (same, misread, nudged):
        for *_, number, index in pairs:
            free = number not in matches and tracks[index] not in matches.values()
            if free and fits(tracks[index], sightings[number]):
                matches[number] = tracks[index]
    return matches
