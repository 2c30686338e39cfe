"""Reads one part of a watched table: by markers where they show, and by faces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision.markers import Marker, by_card, card_around, markers_in
from vision.motion import grown
from vision.photo import Pixels
from vision.pixels import Array, Pyramid, project
from vision.shapes import as_quad
from vision.sighting import Point
from vision.tabletop.cards import MARKER, Card, sample_of
from vision.tabletop.decks import Decks
from vision.tabletop.faces import Faces, Family
from vision.tabletop.fitting import Fit, sharpened
from vision.tabletop.grid import Grid
from vision.tabletop.job import Job, needs_faces
from vision.tabletop.leftovers import hiding
from vision.tabletop.naming import light_on, logits
from vision.tabletop.patch import HALF, Patch, at_size
from vision.tabletop.plane import WELL_KNOWN, Plane, Sample
from vision.tabletop.search import CORNER, PICTURE, WHOLE, Ground, Search, shown
from vision.tabletop.spots import Lead
from vision.taught.finder import guesses
from vision.taught.outlines import outlined
from vision.taught.views import side_lengths

LIKELY, STRIP = 0.45, 0.04
MOST_LOGIT = 14.0  # that one reading counts for
USUAL_MARKER = 1 / 58  # of the picture's longer side: a metre of table
HEAP = 1.5  # card widths round a discarded card
MISFIT = 0.15  # of a marker, on a plane that is too far out to read by

Found = dict[Card, Card | None]  # each card that shows, with what it was known as before


class Reader:
    def __init__(self, grid: Grid, decks: Decks) -> None:
        self.plane, self._decks, self._grid = Plane(grid.size), decks, grid
        self.discards: Sequence[Point] = ()
        self._light = np.ones(3)

    def read(self, job: Job, strange: bool) -> Found:
        """If something `strange` lies there, any size, slant and style is tried, which is slow."""
        points = self._grid.points(job.wanted)
        markers = self._markers(job, points)
        plane = self.plane
        if markers and len(plane) < WELL_KNOWN:
            sample = sample_of(markers[0])
            plane = plane if plane and plane.misfit(sample) < MISFIT else self._plane_of(sample)
        found = self._on(plane, job, points, markers) if plane else {}
        if found or not strange:
            return found
        tries = self._other_tries(job, points, markers, plane)
        return next((each for each in tries if any(card.share > WHOLE for card in each)), {})

    def _other_tries(
        self, job: Job, points: Array, markers: list[Marker], plane: Plane
    ) -> Iterator[Found]:
        """At another size and slant, and then in another style."""
        decks = self._decks
        if len(self.plane) <= WELL_KNOWN and not decks.by_markers:
            for outline in self._outlines(job, points):
                yield self._on(self._plane_of(outline), job, points, markers)
        if not (decks.set_aside and plane) or self._is_discarded(plane, points):
            return
        lying = (each for each in self._outlines(job, points) if plane.misfit(each) < MISFIT)
        middles = (self._grid.cell(each.corners.mean(axis=0)) for each in lying)
        if any(not any(card.body[middle] for card in job.others) for middle in middles):
            if decks.by_markers:  # they may only be blurred
                yield self._by_faces(decks.likely, plane, job, points, [])
            yield self._by_faces(decks.set_aside, plane, job, points, [])

    def _plane_of(self, sample: Sample) -> Plane:
        """For this reading only: it may be a card in a hand."""
        plane = Plane(self._grid.size)
        plane.learn(sample)
        return plane

    def _markers(self, job: Job, points: Array) -> list[Marker]:
        size = narrowest = max(self._grid.size) * USUAL_MARKER
        if self.plane:
            narrowest, size = (MARKER * side for side in self.plane.widths_at(points.mean(axis=0)))
        seen = project(points, job.moment.sway)
        left, top = np.maximum(seen.min(axis=0) - size, 0).astype(int).tolist()
        right, bottom = (seen.max(axis=0) + size).astype(int).tolist()
        frame, back = job.moment.frame, np.linalg.inv(job.moment.sway)
        part = (frame.grey if self._decks.by_markers else frame.colour)[top:bottom, left:right]
        return [
            replace(marker, corners=as_quad(project(np.add(marker.corners, (left, top)), back)))
            for marker in (markers_in(part, size, narrowest) if part.size else [])
        ]

    def _outlines(self, job: Job, points: Array) -> Iterator[Sample]:
        """The whole cards that the photo reader's networks find."""
        margin = max(self._grid.size) / 24
        left, top = np.maximum(points.min(axis=0) - margin, 0).astype(int).tolist()
        right, bottom = (points.max(axis=0) + margin).astype(int).tolist()
        part = Pyramid(job.moment.frame.colour[top:bottom, left:right])
        whole = [o for o in outlined(part, guesses(part)[:4]) if o.score > 0.6 and o.shown > WHOLE]
        for outline in sorted(whole, key=lambda outline: -outline.score)[:2]:
            sides = side_lengths(outline.corners)
            first = int(sides[::2].sum() > sides[1::2].sum())
            # At a slant, a card's long side may look the shorter.
            for turns in (first, first + 1) if sides.min() > 0.75 * sides.max() else (first,):
                corners = np.roll(outline.corners, turns, 0) + np.array((left, top))
                if self._decks.may_include(job.moment.frame.grey, corners):
                    yield Sample(corners, 1, self._decks.likely[0].height, 0.03)

    def _on(self, plane: Plane, job: Job, points: Array, markers: list[Marker]) -> Found:
        marked = [self._by_marker(own) for own in by_card(markers)]
        marked = [
            card
            for card in marked
            if (card.cells & job.wanted).any()
            if not any(
                card.lies_as(other, 4) and card.names[0] == other.sighting.card
                for other in job.others
            )
        ]
        if marked:
            self._decks.saw_a_marker()
        found: Found = {}
        if not self._decks.by_markers or (
            self._decks.likely
            and needs_faces(job, marked)
            and not (self._is_discarded(plane, points) or _are_held(marked, plane))
        ):
            near = grown(job.wanted, 2)
            unfitted = [c for c in job.others if not c.family and (c.body & near).any()]
            others = [card for card in job.others if card not in unfitted]
            job = replace(job, expected=[*job.expected, *unfitted], others=others)
            marked += [self._by_marker(card.markers) for card in unfitted]
            found = self._by_faces(self._decks.likely, plane, job, points, marked)
        for card in marked:
            if all(card.markers != other.markers for other in found):
                found[card] = next((old for old in job.expected if card.lies_as(old, 3)), None)
        return found

    def _by_faces(
        self, decks: Sequence[Faces], plane: Plane, job: Job, points: Array, marked: Sequence[Card]
    ) -> Found:
        corners = [card.corners for card in (*job.expected, *marked)]
        frame = job.moment.frame  # its grey is decoded for markers, and colour would cost more
        by_markers = all(deck.marked for deck in decks)
        lines, tints = (frame.grey, frame.thumbnail) if by_markers else (frame.colour, None)
        patch = Patch.cut(lines, tints, plane, points, corners, job.moment.sway)
        readings = {deck: self._by_face(deck, patch, job, marked) for deck in decks}
        worth = {deck: sum(card.share for card in own) for deck, own in readings.items()}
        return readings[self._decks.best(worth)]

    def _is_discarded(self, plane: Plane, points: Array) -> bool:
        if not self.discards:
            return False
        ours, heaps = (project(np.array(p), plane.from_picture) for p in (points, self.discards))
        return bool((np.linalg.norm(ours[:, None] - heaps, axis=2).min(axis=1) < HEAP).mean() > 0.9)

    def _by_marker(self, markers: Sequence[Marker]) -> Card:
        around = [np.roll(card_around(m.corners, 2 / 3), 2 * n, 0) for n, m in enumerate(markers)]
        cells = np.any([self._grid.within(np.array(m.corners)) for m in markers], axis=0)
        names = [markers[0].card]
        body = self._grid.within(corners := np.mean(around, axis=0))
        return Card(corners, names, np.zeros(1), cells, body, markers=tuple(markers))

    def _by_face(self, deck: Faces, patch: Patch, job: Job, marked: Sequence[Card]) -> Found:
        def laid_flat(cells: Pixels) -> Array:
            matrix = self._grid.to_cells @ patch.to_picture @ np.diag([2, 2, 1])
            size, how = patch.details[HALF].shape[::-1], cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
            flat = cv2.warpPerspective(cells.view(np.uint8), matrix, size, flags=how)
            return flat.astype(np.float32)

        def lead(card: Card, family: Family, face: int) -> Lead:
            corners = project(card.corners, patch.from_picture)
            rows = np.linalg.lstsq(np.insert(family.corners, 2, 1, axis=1), corners, rcond=None)[0]
            pose = np.vstack([rows.T, (0, 0, 1)])
            if not card.family:  # a marker tells its card's place and turn, but hardly its shape
                at = project(np.mean([m.centre for m in card.markers], axis=0), patch.from_picture)
                on_face, (u, _, v) = project(at, np.linalg.inv(pose)), np.linalg.svd(rows[:2].T)
                pose[:2] = np.column_stack([u @ v, at[0] - u @ v @ on_face[0]])
            return Lead(family, face, pose, either_way=not card.family)

        by_lead = {lead(c, *face): c for c in marked if (face := deck.face_of(c.names[0]))}
        unmarked = [
            lead(card, card.family, card.face)
            for card in job.expected
            if card.family in deck.families and not any(card.lies_as(m, 4) for m in marked)
        ]
        wanted, changed, bare, arms = map(laid_flat, (job.wanted, job.changed, job.bare, job.arms))
        taken = np.zeros_like(wanted)
        for card in job.others:
            if card.family and card.shown is not None and (grown(job.wanted, 4) & card.cells).any():
                pose = at_size(lead(card, card.family, 0).pose, HALF)
                taken = np.maximum(taken, cv2.warpAffine(card.shown, pose[:2], taken.shape[::-1]))
        ground = Ground(wanted, taken * (1 - changed), bare, arms)
        found: Found = {}
        for fit, source in Search(patch, deck, ground).cards([*by_lead, *unmarked]).items():
            card = self._named(
                patch, fit, by_lead.get(source) if fit.family is source.family else None
            )
            old = next((o for o in job.expected if card.is_found_again(o)), None)
            # Two readings of one card err alike, so the plainer one counts, and not their sum.
            if (
                old
                and old.family
                and old.sighting.confidence > max(_confidence(card), LIKELY) + 0.01
            ):
                card.logits = old.logits + card.logits / 4
            if fit.share > PICTURE or _is_plain(card, old, covered=None in found.values()):
                found[card] = old
        if any(card.family and card.family.numerals for card in found):
            corners = [
                project(c.corners, patch.from_picture) for c in (*found, *job.others, *marked)
            ]
            for card, hides in zip(found, hiding(patch, ground, corners, len(found)), strict=True):
                card.hides = hides and bool(card.family and card.family.numerals)
        return found

    def _named(self, patch: Patch, fit: Fit, marked: Card | None) -> Card:
        family = fit.family
        if marked:
            scores = np.where(np.array(family.cards) == marked.names[0], 0.0, -2 * MOST_LOGIT)
        else:
            fit = sharpened(patch, fit)
            scores = np.maximum(logits(patch, fit, self._light), -MOST_LOGIT)
        if fit.share > WHOLE and not marked:
            lit = light_on(patch, replace(fit, face=int(scores.argmax())), self._light)
            self._light = 0.75 * self._light + 0.25 * lit
        pose = patch.to_picture @ fit.pose
        points = np.argwhere(shown(fit)[1::3, 1::3])[:, ::-1] * 6.0 + 2.5
        cells = self._grid.at(project(points, pose) if len(points) else points)
        markers = marked.markers if marked else ()
        corners = project(family.corners, pose)
        return Card(
            corners, family.cards, scores, cells, cells, family, markers, shown(fit), fit.share
        )


def _are_held(marked: Sequence[Card], plane: Plane) -> bool:
    """Their markers alone show that none of them lies on the table."""
    known = len(plane) >= WELL_KNOWN
    return bool(known and marked and all(plane.misfit(card.sample) > MISFIT for card in marked))


def _confidence(card: Card) -> float:
    return float(1 / np.exp(card.logits - card.logits.max()).sum())


def _is_plain(card: Card, old: Card | None, covered: bool) -> bool:
    """A small part may be like a face by chance.

    A strip of a frame only keeps a card that showed: as a strip, or until a new one `covered` it.
    """
    if card.markers or (card.family and card.family.numerals):
        return bool(card.share > CORNER or _confidence(card) > LIKELY)
    return bool(old and card.share > STRIP and (covered or old.share < PICTURE))
