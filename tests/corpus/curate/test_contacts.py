import pytest

from local_pages import PROSE, STYLE, document, everything_in, listed, outcome, write_files
from uidiff.corpus.curate.contacts import Scrubber


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", "Write to Ada.L+x@harbour.co.uk.", "Write to contact@example.com."),
        ("en", "a@b.test, c@d.test, A@b.test", "contact@example.com, contact2@example.com, contact@example.com"),
        ("en", "ada [at] harbour [dot] test", "contact@example.com"),
        ("ja", "連絡はada@harbour.testまで", "連絡はcontact@example.comまで"),
        ("en", "<b>Mail</b><i>ada@harbour.test</i>", "<b>Mail</b><i>contact@example.com</i>"),
        ("en", "<b>ada</b>@<i>harbour.test</i>", "<b>con</b>t<i>act@example.com</i>"),
        ("en", '<a href="mailto:ada%40harbour.test?x=1&amp;y">', '<a href="mailto:contact@example.com?x=1&amp;y">'),
        ("en", '<a href="/join?to=ada@harbour.test">', '<a href="/join?to=contact@example.com">'),
        ("en", "(415) 867-5309", "(000) 555-0100"),
        ("en", "1-415-867-5309 or 415.867.5310", "0-000-555-0100 or 000.555.0101"),
        ("en", "+44&nbsp;20&nbsp;7946&nbsp;0958", "+44&nbsp;00&nbsp;0555&nbsp;0100"),
        ("en", "020 7946 0958 9 to 5", "000 0555 0100 9 to 5"),
        ("en", "<dt>Phone:</dt> <dd>4158675309</dd>", "<dt>Phone:</dt> <dd>0005550100</dd>"),
        ("en", '<a href="tel:+14158675309">867 5309</a>', '<a href="tel:+10005550100">555 0100</a>'),
        ("en", '<a href="tel:%2B44%2020%2079460958">', '<a href="tel:%2B44%2000%2005550100">'),
        (
            "en",
            '<img alt="Ring 415-867-5309" data-phone="8675310">',
            '<img alt="Ring 000-555-0100" data-phone="5550101">',
        ),
        ("fr", "01 42 68 53 07", "00 05 55 01 00"),
        ("de", "Telefon 030 / 901820", "Telefon 005 / 550100"),
        ("ja", "お電話は03-3224-5000まで", "お電話は00-0555-0100まで"),
        ("ru", "8 (495) 728-50-01", "0 (000) 555-01-00"),
        ("fa", "تلفن: ۰۲۱۸۸۷۷۶۶۵۴", "تلفن: ۰۰۰۰۵۵۵۰۱۰۰"),
    ],
)
def test_a_contact_is_replaced_and_nothing_else(language, old, new):
    assert Scrubber(language).markup(old) == new
    again = Scrubber(language)
    assert (again.markup(new), again.kinds) == (new, set())


@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize(
    "markup",
    [
        "2024-03-15, 15.03.2024, 03/15/2024 10:30, 01.02.2024 - 05.02.2024, 1999-2024, 09.00 - 17.30",
        "Call on 2024-03-15",
        "$1,234,567.89, 1 234 567 890 €, 1.234.567,89, +1 234 567 890, +1234567.89, +12.5%, 0.123456789",
        "Order #415-867-5309, SKU 415-867-5309, ISBN 978-0-306-40615-7, 0-306-40615-2, INV-2024-0001234, 4158675309",
        "192.168.100.200, v10.15.7, 51.507351, -0.127758, 4111 1111 1111 1111, 94103-1234, 1700000000",
        "0 10 20 30 40 50, 01 02 03 04 05 06 07, 100 200 3000",
        "<td>020</td><td>7946</td><td>0958</td><p>Hotel 12345678</p>",
        '<svg viewBox="0 0 415 8675309"><path d="M020 7946 0958 415-867-5309"/></svg><p id="415-867-5309">',
        "logo@2x.png, tailwind@3.4.1, @harbour, you@example.com <style>@media print { a{} } /* a@b.test */</style>",
    ],
)
def test_dates_prices_and_ids_are_left_alone(language, markup):
    assert Scrubber(language).markup(markup) == markup


@pytest.fixture
def club(tmp_path):
    body = '<p><a href="tel:+14158675309">(415) 867-5309</a></p><img src="card.svg"><iframe src="frame.xhtml"></iframe>'
    files = {
        "index.html": document(PROSE + body, f'{STYLE}<link rel="stylesheet" href="a.css">'),
        "plain.html": document(),
        "a.css": 'h1::after { content: "ada@harbour.test"; background: url(card.svg) }',
        "card.svg": '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">bob@harbour.test</text></svg>',
        "frame.xhtml": '<html xmlns="http://www.w3.org/1999/xhtml"><body>eve@harbour.test</body></html>',
    }
    return write_files(tmp_path, files)


def test_no_blob_of_the_page_holds_the_original(club, worker):
    kept, plain = (outcome(ref, worker) for ref in listed(club))
    replaced, same = (outcome(ref, worker) for ref in listed(club, contacts="replace"))
    assert all(each in everything_in(kept, worker) for each in ("ada@", "bob@", "eve@", "867-5309"))
    stored = everything_in(replaced, worker)
    assert not any(each in stored for each in ("harbour.test", "867-5309", "8675309", *kept.blobs))
    assert all(f"../{name}" in stored for name in replaced.frozen.assets)
    assert (replaced.fingerprints, same) == (kept.fingerprints, plain)


def test_a_skip_names_the_kind_of_contact_and_not_the_contact(club, worker):
    skip, plain = (outcome(ref, worker) for ref in listed(club, contacts="skip"))
    assert (skip.reason, plain.source) == ("contacts", "plain.html")
    assert "e-mail address and one phone number" in skip.detail
    assert "harbour" not in skip.detail
