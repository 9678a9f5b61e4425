"""QR codes, black on white with their quiet zone whatever the theme, so that any camera reads them."""

from io import BytesIO

import segno

from larpref.errors import Refusal


def qr_svg(text: str, *, quick: bool = False) -> bytes:
    """An image with no size of its own, fit for a file or for the inside of an HTML page.

    `quick` skips the search for the best mask, which is most of the work. It suits compressed text.
    """
    image = BytesIO()
    _encode(text, mask=0 if quick else None).save(
        image, kind="svg", light="#fff", xmldecl=False, omitsize=True, nl=False
    )
    return image.getvalue()


def qr_png(text: str, *, scale: int = 8) -> bytes:
    """`scale` is the side of one square, in pixels."""
    image = BytesIO()
    _encode(text).save(image, kind="png", scale=scale)
    return image.getvalue()


def _encode(text: str, mask: int | None = None) -> segno.QRCode:
    """Never a Micro QR code, which phones do not read, and always in UTF-8."""
    try:
        return segno.make_qr(text, error="m", mask=mask, encoding="utf-8")
    except segno.DataOverflowError as error:
        raise Refusal("poster.qr_too_long") from error
    except UnicodeEncodeError as error:
        raise Refusal("poster.qr_not_text") from error
