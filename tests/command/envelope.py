"""Lets a test alter a stored file and still get past its checksum."""


def sealed(body):
    """Adds the checksum of docs/bytes.md."""
    mask = 2**64 - 1
    bits = 0xCBF29CE484222325
    for byte in body:
        bits = (bits ^ byte) * 0x100000001B3 & mask
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & mask
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & mask
    return bytes(body) + (bits ^ bits >> 31).to_bytes(8, "little")
