"""QR codes for links, dark on white whatever the page's theme, since cameras need that."""

import io

import segno


def qr_svg(url: str) -> bytes:
    file = io.BytesIO()
    segno.make_qr(url).save(file, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return file.getvalue()
