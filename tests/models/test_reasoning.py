import pytest

from uidiff.models.replies import ends_in_thought, split_reasoning

TAGS = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<seed:think>", "</seed:think>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|thinking|>", "<|/thinking|>"),
    ("<|think_start|>", "<|think_end|>"),
    ("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
    ("<|channel>thought", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
]
THOUGHTS = ["Bolder?", 'It\'s 5" wide, and says "Home"', "Maybe ```css\np {", "I'll <write it", "A `b"]
ANSWERS = ['"Home" is bolder.', '{"changes": []}', "```json\n{}\n```", '<write path="a">b</write>', "It's `a`"]


@pytest.mark.parametrize(("opening", "closing"), TAGS)
def test_reasoning_is_set_aside_whether_or_not_it_is_opened_and_closed(opening, closing):
    for thought in THOUGHTS:
        for answer in ANSWERS:
            for reply in (f"{opening}{thought}{closing}{answer}", f"{thought}\n{closing}\n\n{answer}"):
                assert (split_reasoning(reply), ends_in_thought(reply)) == ((answer, thought), False)
        assert (split_reasoning(opening + thought), ends_in_thought(opening + thought)) == (("", thought), True)


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Let me look. <think>Bolder?</think>No change.", "No change."),
        ("<think>a</think>Bolder.<think>b</think>No change.", "No change."),
        ("No change.\n<thought>Bolder?</thought>", "No change."),
        ("Let me look.\n<thought>It is bolder", ""),
        ("<think>a <reasoning>b</reasoning> bolder", ""),
        ('<think>It says "</think>", so bolder</think>No change.', "No change."),
        ('<think>a</think>The "</think>" label is bolder.', 'The "</think>" label is bolder.'),
        ("<|START_THINKING|>a<|END_THINKING|><|START_RESPONSE|>No change.<|END_RESPONSE|>", "No change."),
        ("<think>a</think>\n<answer>No change.</answer>", "No change."),
        ("<think>a</think><|begin_of_box|>No change.<|end_of_box|>", "No change."),
        ("a\n[BEGIN FINAL RESPONSE]\nNo change.\n[END FINAL RESPONSE]<|end|>", "No change."),
    ],
)
def test_the_last_text_outside_the_reasoning_is_the_answer(reply, answer):
    assert split_reasoning(reply)[0] == answer


@pytest.mark.parametrize(
    "answer",
    [
        'The heading "Why </think> matters" is bolder.',
        "标题“[/THINK]”变粗了",
        "`<thought>` is bolder, and so is '</thought>'.",
        "The [THINK] label is bolder, and the [/THINK] label is not.",
        "The </thought> label is bolder.",
        "The <think>Big</think> element is bolder.",
        "[Think] is bolder, as is\n[THINK] below it.",
        "analysis of the two shows no change",
        '{"changes": [], "note": "a \\"</think>\\" b"}',
        "```html\n<think>a</think>\n```",
        "<html>\n<body>\n<thought>a</thought>b</body></html>",
    ],
)
def test_an_answer_that_only_holds_such_text_is_left_whole(answer):
    assert (split_reasoning(answer), ends_in_thought(answer)) == ((answer, ""), False)
