"""What the browser finds in a pack."""

import gzip
import io
import zipfile


def unpack(packed):
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))) as archive:
        return {member: archive.read(member) for member in archive.namelist()}
