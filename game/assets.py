"""Where the game's own files are, and how their manifests are read."""

from __future__ import annotations

from pathlib import Path

from game.rules import Json

# assets/ lies beside game/ in a checkout, in the wheel and in the executable.
ASSETS = Path(__file__).resolve().parents[1] / "assets"


class AssetError(Exception):
    def __init__(self, path: Path, cause: object) -> None:
        missing = isinstance(cause, FileNotFoundError)
        super().__init__(f"The file {path} is missing." if missing else f"The file {path} cannot be read: {cause}")


def half_of(picture: Path) -> Path:
    """Where the press leaves a bulky card or piece at half its size."""
    return picture.parent / "half" / picture.name


def read_manifest(name: str, shape: type[list[Json] | dict[str, Json]] = list) -> Json:
    import yaml  # the menu's first frame does without it

    path = ASSETS / name
    try:
        manifest = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (OSError, yaml.YAMLError) as error:
        raise AssetError(path, error) from error
    if not isinstance(manifest, shape):
        raise AssetError(path, "it is not the manifest that belongs there")
    return manifest
