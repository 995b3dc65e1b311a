"""A picture as it is seen with each of the three kinds of colour blindness.

python -m tests.vision PICTURE... writes NAME-vision.png beside each: the picture and protan above, deutan and
tritan below.
"""

import argparse
from functools import cache
from math import dist
from operator import mul
from pathlib import Path

from PIL import Image, ImageMath

# Machado, Oliveira and Fernandes (2009), at severity 1. They act on linear RGB.
MATRICES = {
    "protan": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deutan": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritan": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))
FULL = 65535  # linear light needs more than eight bits, or dark colours run together


def linear(level):
    return level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4


def encoded(light):
    return light * 12.92 if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055


@cache
def tables():
    """From sRGB to linear light, and back."""
    there = [linear(level / 255) * FULL for level in range(256)]
    return there, [round(encoded(light / FULL) * 255) for light in range(FULL + 1)]


def seen(image, vision):
    there, back = tables()
    red, green, blue = (band.point(there, "F") for band in image.convert("RGB").split())

    def mixed(row):
        light = ImageMath.lambda_eval(
            lambda bands: bands["r"] * row[0] + bands["g"] * row[1] + bands["b"] * row[2],
            r=red,
            g=green,
            b=blue,
        )
        return light.convert("I").point(back, "L")  # the look-up clips to its ends

    return Image.merge("RGB", [mixed(row) for row in MATRICES[vision]])


def distance(first, second, vision):
    """How far apart two colours look: CIE76, where about 2 is the least that can be told."""
    return dist(
        *(_lab(seen(Image.new("RGB", (1, 1), colour), vision).getpixel((0, 0))) for colour in (first, second))
    )


def _lab(pixel):
    light = [linear(level / 255) for level in pixel]
    shares = (sum(map(mul, row, light)) / sum(row) for row in XYZ)
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def sheet(image):
    whole = Image.new("RGB", (2 * image.width, 2 * image.height))
    for n, part in enumerate([image, *(seen(image, vision) for vision in MATRICES)]):
        whole.paste(part, (n % 2 * image.width, n // 2 * image.height))
    return whole


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path, nargs="+")
    for path in parser.parse_args().pictures:
        with Image.open(path) as image:
            sheet(image).save(path.with_name(f"{path.stem}-vision.png"), compress_level=1)


if __name__ == "__main__":
    main()
