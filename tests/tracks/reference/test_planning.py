"""Directions, keypoints and requests, from made-up readings and with no browser."""

from itertools import islice, product
from random import Random

import pytest

import uidiff
from uidiff.behaviour.spec import Difficulty
from uidiff.tracks.reference.checks.probes import PROBES
from uidiff.tracks.reference.generate.keypoints import KeypointWriter
from uidiff.tracks.reference.generate.kinds import sample_kind
from uidiff.tracks.reference.generate.planning import AVOID, TAKING, ReferencePlanner, targets
from uidiff.tracks.reference.generate.request import RequestWriter, trait_words
from uidiff.tracks.reference.generate.solution import random_look
from uidiff.tracks.reference.item import ASPECTS, CAPS, DIRECTIVES
from uidiff.tracks.reference.traits.catalogue import TRAITS, Measure
from uidiff.tracks.reference.traits.scales import grade_reading

SPEC = uidiff.check("refcraft").spec
QUICK = SPEC.model_copy(update={"behaviour": Difficulty(walks=2, length=2)})


def page(rng):
    look = random_look(rng)
    return look | {"ground": "#101820" if look["lightness"] < 50 else "#fbf3e4"}


@pytest.fixture(scope="module")
def tasks():
    made = []
    for seed in range(150):
        rng, language = Random(seed), ("en", "zh")[seed % 2]
        planner, pages = ReferencePlanner(SPEC, language, rng), [page(rng) for _ in range(12)]
        if plan := planner.plan(pages):
            chosen, sample = (
                [pages[n] for n in plan.chosen],
                sample_kind(QUICK, SPEC.kinds[seed % 25], language, "Sundial", rng),
            )
            keypoints = KeypointWriter(planner.scales, plan, chosen, sample.content).write(rng)
            writer = RequestWriter(planner.scales, language, [4] * len(chosen), rng)
            request = writer.request(sample, plan.directions, keypoints)
            made.append((planner.scales, plan, chosen, keypoints, request, writer.handles, language))
    assert len(made) > 140
    return made


def shares(keypoints, readings):
    measured = [(Measure.model_validate(each.measure), CAPS[each.depth]) for each in keypoints if each.measure]
    return [grade_reading(m, readings[m.trait], cap) / cap for m, cap in measured if m.trait in readings]


def test_the_planned_look_meets_every_keypoint(tasks):
    for _, plan, _, keypoints, *_ in tasks:
        assert set(shares(keypoints, plan.look)) == {1}


def test_following_any_other_reference_gets_0_for_a_keypoint_of_that_group(tasks):
    for scales, plan, chosen, keypoints, *_ in tasks:
        for direction in (each for each in plan.directions if each.directive in TAKING):
            group = [each for each in keypoints if each.following == f"{direction.aspect}/{'ABCDE'[direction.source]}"]
            for other in chosen[: direction.source] + chosen[direction.source + 1 :]:
                assert 0 in shares(group, targets(scales, direction.directive, other))


def test_a_page_within_tolerance_of_what_it_copies_meets_every_keypoint(tasks):
    for scales, plan, _, keypoints, *_ in tasks:
        for trait, target in (pair for each in plan.directions for pair in each.targets.items()):
            is_exact = any(
                each.depth == "precision" and (each.measure or {}).get("trait") == trait for each in keypoints
            )
            if is_exact and (exact := scales.exactly(trait, target)):
                assert set(shares(keypoints, {trait: exact.least}) + shares(keypoints, {trait: exact.most})) == {1}


def test_a_like_condition_reaches_over_a_cut_and_the_gate_knows_it(tasks):
    scales = tasks[0][0]
    assert grade_reading(scales.like("content_width", 1140), 1060, 2) == 2
    assert [grade_reading(scales.like("content_width", 1184, loosely=way), 1060, 2) for way in (False, True)] == [0, 2]
    assert not scales.can_avoid("content_width", 1140, 800)
    for loosely, own, other in product((False, True), range(1140, 1361, 20), range(800, 1021, 20)):
        if scales.differ("content_width", own, other, loosely=loosely):
            assert grade_reading(scales.like("content_width", own, loosely=loosely), other + 50, 2) == 0


def test_no_fact_counts_twice_in_a_group(tasks):
    for _, _, _, keypoints, *_ in tasks:
        measures = [repr(each.measure) for each in keypoints if each.following and each.measure]
        assert len(set(measures)) == len(measures)


def test_a_check_on_the_list_names_a_row_that_the_request_gives(tasks):
    on_lists = ("empty_state_present", "no_overflow_with_data")
    rows = [(each.parameters["row"], task[4]) for task in tasks for each in task[3] if each.probe in on_lists]
    assert rows
    assert all(row in request for row, request in rows)


def test_an_inverted_trait_with_other_possible_opposites_has_both_ends_named(tasks):
    for _, plan, _, _, request, _, language in tasks:
        for trait in (trait for each in plan.directions if each.directive == "invert" for trait in each.targets):
            if len(TRAITS[trait].classes) > 2 or TRAITS[trait].aspect == "layout":
                assert trait_words(trait, "poles", language) in request


def test_every_reference_has_a_part_and_is_named_in_the_request(tasks):
    for _, plan, chosen, _, request, handles, _ in tasks:
        assert {each.source for each in plan.directions if each.targets} - {None} == set(range(len(chosen)))
        assert all(request.count(handle) >= 2 for handle in handles)


def test_the_set_uses_every_directive_aspect_depth_check_and_number_of_references(tasks):
    directions = [each for _, plan, *_ in tasks for each in plan.directions]
    keypoints = [each for task in tasks for each in task[3]]
    assert {each.directive for each in directions} == {*DIRECTIVES, AVOID}
    assert {each.aspect for each in directions} == set(ASPECTS)
    assert {each.depth for each in keypoints} == set(CAPS)
    assert {each.probe for each in keypoints} - {None} == set(PROBES)
    assert {len(task[2]) for task in tasks} == {1, 2, 3, 4, 5}


def test_a_chinese_task_asks_for_no_typeface_or_capitals(tasks):
    asked = {each.measure["trait"] for task in tasks if task[-1] == "zh" for each in task[3] if each.measure}
    assert asked == {name for name, trait in TRAITS.items() if not trait.needs_latin}


def test_a_page_is_never_joined_by_an_identical_one():
    twin = page(Random(0))
    plans = (ReferencePlanner(SPEC, "en", Random(seed)).plan([twin] * 5) for seed in range(40))
    assert {len(plan.chosen) for plan in islice(filter(None, plans), 30)} == {1}
