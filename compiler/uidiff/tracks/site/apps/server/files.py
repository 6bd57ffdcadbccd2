"""Files that are uploaded to a record."""

from .frame import Download, Redirect, Request, Route, address_of, forbidden, missing, refusal
from .markup import field, form, h, lines, panel
from .store import Row

_LARGEST = 5 * 2**20
_PICTURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}


def _picture_kind(content: bytes) -> str | None:
    return next((kind for start, kind in _PICTURES.items() if content.startswith(start)), None)


def section(request: Request, record: Row) -> object:
    rows = []
    for number, name, content in request.app.store.all(
        "SELECT id, name, content FROM files WHERE record = ?", record["id"]
    ):
        preview = h("img.preview", src=f"/files/{number}", alt=name) if _picture_kind(content) else None
        rows.append([preview, h("a.title", name, href=f"/files/{number}", download=name)])
    upload = None
    if request.may_change(record):
        chooser = field(request.app.about["entities"][record["entity"]]["files"], "file", kind="file")
        upload = form(f"{address_of(record)}/files", "Upload", chooser, enctype="multipart/form-data")
    return panel("Files", lines(rows, "No files yet."), upload)


def upload(request: Request, number: str) -> Redirect:
    request.signed_in()
    if not request.may_change(record := request.record(number)):
        raise forbidden()
    name, content = request.uploads.get("file", ("", b""))
    if not content:
        raise refusal(address_of(record), "Choose a file first.")
    if len(content) > _LARGEST:
        raise refusal(address_of(record), "That file is too large.")
    request.app.store.run("INSERT INTO files (record, name, content) VALUES (?, ?, ?)", record["id"], name, content)
    return Redirect(address_of(record), "File uploaded.")


def download(request: Request, number: str) -> Download:
    if (file := request.app.store.one("SELECT * FROM files WHERE id = ?", int(number))) is None:
        raise missing()
    request.record(file["record"])
    return Download(file["content"], _picture_kind(file["content"]) or "application/octet-stream")


ROUTES: list[Route] = [("POST", r"/records/(\d{1,9})/files", upload), ("GET", r"/files/(\d{1,9})", download)]
