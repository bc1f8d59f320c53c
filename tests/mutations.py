"""Hypothesis strategies that damage a good file: in its bytes, or in one of its values."""

import io
import json
import zipfile

from hypothesis import strategies as st

AWKWARD_BYTES = [
    *(bytes([byte]) for byte in b"\0\r\n\t\"',;|=.-[]{}<>&\\\xff"),
    *(word.encode() for word in ("\ufeff", "nan", "inf", "1e999", "9" * 5000, "[" * 2000, "٣")),
    b"\\ud800",
    b"\xff" * 4,
]
AWKWARD_VALUES = [
    *(None, True, 0, -1, 0.5, 2**31, 2**63 - 1, -(2**63), 1e308, 5e-324),
    *("", " ", "\0", "../up", "x" * 300, "0" * 32, [], [None], [[]], {}, {"": None}),
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"),
]


@st.composite
def damaged(draw, original):
    """Up to three stretches are dropped, doubled or replaced. Now and then, the end is lost."""
    data, chance = bytearray(original), draw(st.randoms(use_true_random=True))
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(data))
        span = slice(start, start + chance.choice([0, 1, 1, 2, 8]))
        noise = chance.randbytes(len(data[span]))
        data[span] = chance.choice(
            [b"", data[span] * 2, noise, noise, *chance.sample(AWKWARD_BYTES, 2)]
        )
    return bytes(data[: chance.randint(0, len(data))] if chance.random() < 0.1 else data)


@st.composite
def altered(draw, original):
    """One value, at any depth, is dropped, made awkward, or copied from elsewhere in the tree."""
    chance = draw(st.randoms(use_true_random=True))
    tree = json.loads(json.dumps(original))
    places = list(_places(tree))
    parent, key = chance.choice(places)
    alike = [p[k] for p, k in places if type(p[k]) is type(parent[key])]
    alike += [value for value in AWKWARD_VALUES if type(value) is type(parent[key])] * 3
    if chance.random() < 0.15:
        del parent[key]
    else:
        parent[key] = json.loads(json.dumps(chance.choice(chance.choice([AWKWARD_VALUES, alike]))))
    return tree


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_member(members, name, contents):
    return contents.map(lambda content: zipped(members | {name: content}))


def _places(tree):
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from _places(tree[key])
