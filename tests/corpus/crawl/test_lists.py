import gzip

import pytest

from uidiff.core.errors import InputError
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.listing import list_urls
from uidiff.corpus.crawl.lists import top_sites
from uidiff.spec.corpus import Crawl

A, B = "https://a.test/", "https://b.test/café,2;x"
URLS = [A, "https://b.test/caf%C3%A9,2;x"]


@pytest.fixture
def save(tmp_path):
    def save(content, name="list.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def read(path):
    return list_urls("urls", str(path), Crawl(), 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(save, encoding, line_end):
    assert read(save(f"{A}{line_end}{B}{line_end}".encode(encoding), "list.txt")) == URLS


@pytest.mark.parametrize(
    "text",
    [
        f"# ours\n\n  {A}  \n\n{B}\n{A}#again",
        f"Pages to crawl\n{A}\n{B}",
        f"URL\n{A}\n{B}",
        f"```csv\nurl\n{A}\n{B}\n```",
        f'id,url,title\n1,{A},"Home,\nsweet"\n,,\n2, "{B}",Café',
        f'sep=;\nExported from https://tool.test/;;\n;;\nTitle;Page URL;\nHome;{A};\nCafé;"{B}";',
        f"#\tLink\treferrer\n1\t{A}\t{B}\n#\tLink\treferrer\n2\t{B}\t{A}",
        f'"{A}","Home"\n"{B}","Café"',
        f'1,{A}\n2,"{B}"',
    ],
)
def test_layouts(save, text):
    assert read(save(text)) == read(save(gzip.compress(text.encode()), "list.csv.gz")) == URLS


def test_commas_in_every_line_of_a_plain_list_belong_to_the_urls(save):
    urls = ["https://maps.test/@1,2", "https://maps.test/@3,4"]
    assert read(save("\n".join(urls), "list.txt")) == urls


def test_a_letter_outside_ascii_far_down_a_list(save):
    assert read(save(f"{A}{'a' * 300}\n" * 1000 + B, "list.txt"))[1] == URLS[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{A}\n\nnonsense", "line 3: .*http://"),
        (f"a.test/page\n{A}", "line 1: .*http://"),
        (f"htps//a.test/page\n{A}", "line 1: .*http://"),
        (f"url\nnonsense\n{A}", "line 2: .*http://"),
        (f"{A}\nfile:///page.html", "line 2"),
        (f"{A}\n{A} {A}", "line 2: .*space"),
        (f"{A}\nhttps://me:hunter2@a.test/", "line 2: .*password"),
        (f"id,url\n1,{A}\n2,", "line 3: the URL is missing"),
        (f"id,url\n1,{B}", "line 2: .*more cells"),
        (f'url,title\n{A},"Home\n{A}x,Other', "line 2: a quote is never closed"),
        ("url\n\n", "lists no pages"),
        ("", "lists no pages"),
        (gzip.compress(A.encode(), mtime=0)[:-5], "gzip"),
        (b"PK\x03\x04" + bytes(range(256)), "not text"),
    ],
)
def test_a_bad_list_is_refused(save, text, message):
    with pytest.raises(InputError, match=message) as error:
        read(save(text))
    assert "hunter2" not in str(error.value)


def test_a_list_is_limited_unpacked(save, monkeypatch):
    monkeypatch.setattr(limits, "LIST_BYTES", 1000)
    with pytest.raises(InputError, match="too large"):
        read(save(gzip.compress(f"{A}\n".encode() * 100)))


@pytest.mark.parametrize(
    "text",
    [
        "GlobalRank,TldRank,Domain,TLD,IDN_Domain\n1200,1,c.org,org,c.org\n9,1,a.test,test,a.test\n10,2,b.test,test,",
        'Top sites\n\nDOMAIN;Global Rank\nC.org;1.200\n"a.test";9,0\n\nb.test;10',
        'domain,rank\nc.org,"1,200"\nb.test,1E+01\na.test,9\nb.test,5000',
        "1200,c.org\n9,a.test\n10,b.test",
        "a.test\nb.test\nc.org",
    ],
)
def test_rankings_of_domains(save, text):
    assert top_sites(save(text), 2, seed=0) == ["a.test", "b.test"]


def test_the_seed_and_not_the_order_of_rows_chooses_within_a_band(save):
    rows = [f"https://{number}.test,{1000 if number < 3 else 5000}" for number in range(40)]
    chosen = top_sites(save(gzip.compress("\n".join(["origin,rank", *rows]).encode())), 8, seed=0)
    assert set(chosen[:3]) == {f"https://{number}.test/" for number in range(3)}
    backwards = save("\n".join(["origin,rank", *reversed(rows)]))
    assert top_sites(backwards, 12, seed=0)[:8] == chosen != top_sites(backwards, 8, seed=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("origin,rank\nhttps://a.test,1\nhttps://b.test,high", "line 3: the rank"),
        ("origin,rank\nhttps://a.test,1.5", "line 2: the rank"),
        ("origin,rank\nhttps://a.test,1\nnot a site,2", "line 3: the site"),
        ("origin,rank\nhttps://a..test,1", "line 2"),
        ("rank,domain\n#N/A,a.test\n2,b.test", "line 2: the rank"),
        ("origin,visits\nhttps://a.test,1", "no column of ranks"),
    ],
)
def test_a_bad_ranking_is_refused(save, text, message):
    with pytest.raises(InputError, match=message):
        top_sites(save(text), 1, seed=0)
