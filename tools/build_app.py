"""Builds dist/Tabletop, a folder that needs no Python. It needs `pip install ".[app]"`."""

import os
import shutil
import sys
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
NAME = "Tabletop"
FONTS = ("fontpkg_inter", "fontpkg_fraunces", "fonticon_mdi7")
LEFT_OUT = ("numpy", "pyspiel", "open_spiel", "tkinter", "pkg_resources", "setuptools")
SDL = """SDL2, SDL2_image, SDL2_mixer and SDL2_ttf, by Sam Lantinga, under the zlib licence:
https://libsdl.org
They come with pygame, as do the codecs that they use,
whose licences are in the docs/licenses folder of its source."""
START = "import sys\nfrom tabletop.cli import windowed\nsys.exit(windowed())\n"


def stage(folder: Path) -> list[str]:
    """Lay the package out as it is installed. Returns its modules, since many are imported only by name."""
    package = folder / "tabletop"
    for part, place in (("tabletop", package), ("games", package / "games"), ("assets", package / "assets")):
        compiled = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / part, place, ignore=compiled, copy_function=shutil.copy)  # Wine has no copy2
    names = (".".join(path.relative_to(folder).with_suffix("").parts) for path in package.rglob("*.py"))
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def write_icon(path: Path) -> None:
    import pygame
    from PIL import Image

    from tabletop.stage.window import painted_icon

    icon = painted_icon(256)
    Image.frombytes("RGBA", icon.get_size(), pygame.image.tobytes(icon, "RGBA")).save(path)


def notices() -> str:
    """The licence of Python, of PyInstaller's loader, and of every package that the app needs."""
    needed, found = [Requirement(text) for text in metadata.requires("tabletop") or ()], {}
    while needed:
        need = needed.pop()
        if need.name not in found and (not need.marker or need.marker.evaluate({"extra": ""})):
            found[need.name] = package = metadata.distribution(need.name)
            needed += map(Requirement, package.requires or ())
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    own = [path for place in places for path in place.glob("LICENSE*.txt")][:1]
    parts = [f"Python {sys.version.split()[0]}\n\n" + "".join(path.read_text("utf-8") for path in own), SDL]
    for package in [*found.values(), metadata.distribution("pyinstaller")]:
        about = package.metadata
        named = [line for line in about.get_all("Classifier") or () if line.startswith("License")]
        files = [file for file in package.files or () if is_notice(file.name)]
        texts = [Path(str(file.locate())).read_text("utf-8", "replace") for file in files]
        terms = about.get("License-Expression") or about.get("License") or ""
        links = [about.get("Home-page") or "", *(about.get_all("Project-URL") or ())]
        parts.append("\n".join([f"{about['Name']} {package.version}", terms, *named, *links, "", *texts]))
    return f"\n\n{'=' * 78}\n".join(parts)


def is_notice(name: str) -> bool:
    return name.upper().startswith(("LICEN", "COPYING", "OFL", "LGPL", "NOTICE")) and not name.endswith(
        (".py", ".pyc")
    )


def main() -> None:
    os.environ["PATH"] += f"{os.pathsep}{Path(sys.base_prefix, 'Library', 'bin')}"  # a conda Python's DLLs
    with tempfile.TemporaryDirectory() as name:
        scratch, dist = Path(name), ROOT / "dist"
        modules = stage(scratch)
        (scratch / "start.py").write_text(START)
        write_icon(scratch / "icon.png")
        options = [
            "--noconfirm",
            "--windowed",
            "--log-level=WARN",
            f"--name={NAME}",
            f"--icon={scratch / 'icon.png'}",
        ]
        options += [f"--distpath={dist}", f"--workpath={scratch / 'work'}", f"--specpath={scratch}"]
        options += [f"--paths={scratch}", f"--add-data={scratch / 'tabletop'}:tabletop"]
        options += [f"--hidden-import={module}" for module in modules]
        options += [f"--collect-all={package}" for package in FONTS]
        options += [f"--exclude-module={module}" for module in LEFT_OUT]
        PyInstaller.__main__.run([*options, str(scratch / "start.py")])
    shutil.copy(ROOT / "LICENSE", dist / NAME / "LICENSE.txt")
    (dist / NAME / "THIRD-PARTY-NOTICES.txt").write_text(notices(), encoding="utf-8")
    print(dist / NAME)


if __name__ == "__main__":
    main()
