from multisense.packs import manifest


def write_manifest(folder):
    """List a hand-made pack's files as they are now."""
    paths = (path for path in folder.iterdir() if path.name != manifest.FILE_NAME)
    files = {path.name: manifest.checksum([path.read_bytes()]) for path in paths}
    listed = manifest.Manifest(manifest.FORMAT, folder.name, "a test", "none", files)
    (folder / manifest.FILE_NAME).write_bytes(listed.encode())
