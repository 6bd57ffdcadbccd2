import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from local_pages import PROSE, STYLE, document, everything_in, listed, outcome
from uidiff.core.errors import InputError


def table(path, columns, **options):
    pq.write_table(pa.table(columns), path, **options)
    return {"parquet": str(path)}


def body(ref):
    url, fetcher = ref.place.serve()
    return fetcher.fetch(url).body.decode()


def test_each_row_is_a_page_and_a_site(tmp_path):
    source = table(
        tmp_path / "a.parquet", {"idea": ["x"] * 300, "text": [f"<p>{n}" for n in range(300)]}, row_group_size=130
    )
    refs = listed(source)
    assert {ref.source: body(ref) for ref in refs} == {f"row:{n}": f"<p>{n}" for n in range(300)}
    assert len({ref.site_id for ref in refs}) == 300


def test_a_row_is_read_without_the_other_columns_or_groups(tmp_path):
    path = tmp_path / "a.parquet"
    columns = {"image": [b"picture-0", b"picture-1"], "text": ["<p>first", "<p>second"]}
    refs = listed(table(path, columns, row_group_size=1))
    metadata, data = pq.read_metadata(path), bytearray(path.read_bytes())
    for group, column in ((0, 0), (0, 1), (1, 0)):
        chunk = metadata.row_group(group).column(column)
        start, size = chunk.dictionary_page_offset, chunk.total_compressed_size
        data[start : start + size] = b"\xff" * size
    path.write_bytes(data)
    assert body(refs[1]) == "<p>second"
    assert outcome(refs[0], worker=None).reason == "unreadable"


def test_text_overrules_a_stale_charset_and_an_empty_row_is_blank(tmp_path, worker):
    html = document(PROSE + "<p>Café Ελλάδα", '<meta charset="shift_jis">' + STYLE)
    page, *empty = (outcome(ref, worker) for ref in listed(table(tmp_path / "a.parquet", {"html": [html, None, " "]})))
    assert "Café Ελλάδα" in everything_in(page, worker)
    assert [skip.reason for skip in empty] == ["blank", "blank"]


@pytest.mark.parametrize(
    ("columns", "setting"),
    [
        ({"text": ["no"], "HTML": ["<p>"]}, {}),
        ({"id": [1], "page": [b"<p>"]}, {}),
        ({"text": ["no"], "code": pa.array(["<p>"]).dictionary_encode()}, {"column": "code"}),
    ],
)
def test_the_column_is_found(tmp_path, columns, setting):
    assert body(listed(table(tmp_path / "a.parquet", columns) | setting)[0]) == "<p>"


def test_a_folder_of_shards(tmp_path):
    for name in "ab":
        table(tmp_path / f"{name}.parquet", {"text": [name]})
    found = {ref.source: body(ref) for ref in listed({"parquet": str(tmp_path)})}
    assert found == {"a.parquet/row:0": "a", "b.parquet/row:0": "b"}


@pytest.mark.parametrize(
    ("columns", "setting", "said"),
    [
        ({"code": ["a"], "idea": ["b"]}, {}, "use one of code, idea"),
        ({"code": ["a"]}, {"column": "cod"}, 'did you mean "code"'),
        ({"text": [["a"]]}, {}, "no column of text"),
        ({"text": pa.array([], pa.string())}, {}, "no Parquet rows"),
    ],
)
def test_a_table_without_pages_is_refused(tmp_path, columns, setting, said):
    with pytest.raises(InputError, match=said):
        listed(table(tmp_path / "a.parquet", columns) | setting)


def test_a_file_that_is_not_parquet_is_refused(tmp_path):
    (tmp_path / "a.parquet").write_text("a pointer to a large file")
    with pytest.raises(InputError, match="cannot be read as Parquet"):
        listed({"parquet": str(tmp_path / "a.parquet")})
