"""Filling in PO files, as a translator's tool would."""

from io import BytesIO

from babel.messages.pofile import read_po, write_po


def messages(file):
    return [each for each in read_po(BytesIO(file.read_bytes())) if each.id]


def fill(file, texts):
    """`texts` are by context, or by context and a word of the original. No longer fuzzy."""
    catalogue = read_po(BytesIO(file.read_bytes()))
    for key, text in texts.items():
        context, word = key if isinstance(key, tuple) else (key, "")
        (message,) = (m for m in catalogue if m.id and m.context == context and word in m.id)
        message.string = text
        message.flags.discard("fuzzy")
    with file.open("wb") as stream:
        write_po(stream, catalogue)
