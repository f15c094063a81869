"""Reading a whole folder, so that a test can compare it with another or with its earlier self."""


def files_in(folder):
    """Return the bytes of every file within a folder, by its path from there."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
