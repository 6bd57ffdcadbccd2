import pytest

from uidiff.corpus.curate.filters import detect_language

FILLER = [
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore.",
    "Quisquam necessitatibus voluptatem, accusantium doloremque laudantium, totam rem aperiam eaque ipsa.",
]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Wir treffen uns jeden Morgen am alten Leuchtturm, ganz gleich, wie das Wetter gerade ist."),
        ("es", "Nos reunimos todas las mañanas junto al viejo faro, haga el tiempo que haga en la ciudad."),
        ("fa", "ما هر روز صبح کنار فانوس دریایی قدیمی جمع می‌شویم و با هم شنا می‌کنیم."),
        ("ar", "نلتقي كل صباح عند المنارة القديمة مهما كانت حالة الطقس في المدينة."),
        ("ja", "私たちは天気に関係なく、毎朝古い灯台のそばに集まります。"),
        ("zh", "无论天气如何，我们每天早上都在老灯塔旁边集合游泳。"),
    ],
)
def test_text_decides_over_the_attribute_and_over_filler(language, text):
    assert detect_language([text], "en") == language
    assert detect_language([*FILLER, text, "Menu"], "en") == language


@pytest.mark.parametrize("blocks", [[], ["Menu", "Login"], FILLER, ["12 345"] * 50])
def test_short_text_and_filler_leave_it_to_the_attribute(blocks):
    declared = ["pt-BR", " NL ", "zh_Hant", "", "{{ lang }}"]
    assert [detect_language(blocks, each) for each in declared] == ["pt", "nl", "zh", "und", "und"]
