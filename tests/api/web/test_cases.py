"""The scripts against what they share with the C code: tests/cases, and the served tables."""

import csv
import json
import re

import pytest

CLOCKS = "return arguments[0].map(module.clockText)"
GEOMETRY = """return arguments[0].map((row) => {
      const geometry = new module.Geometry(Number(row.size), row.bottom === "black");
      const points = row.points.split(" ");
      const [a, b] = row.arguments.split(" ").map(Number);
      const pair = ({x, y}) => [x, y];
      const degrees = (radians) => radians * 180 / Math.PI;
      const arc = ({x, y, radius, start, sweep}) => [x, y, radius, degrees(start), degrees(sweep)];
      return {
        coords: () => pair(geometry.coords(points[0])),
        near: () => geometry.pointNear({x: a, y: b}) ?? "none",
        loop: () => arc(geometry.loop(...points)),
        length: () => [geometry.length(points)],
        along: () => pair(geometry.along(points, a / geometry.length(points))),
      }[row.function]();
    })"""


def read_cases(root, name):
    with open(root / "tests/cases" / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_clocks(server, visit, module, root):
    cases = read_cases(root, "clocks.tsv")
    times = [int(case["milliseconds"]) for case in cases]
    texts = visit(server.url).run(module("common/wording.js") + CLOCKS, times)
    assert texts == [case["pages"] for case in cases]


def test_geometry(server, visit, module, root):
    cases = read_cases(root, "geometry.tsv")
    results = visit(server.url).run(module("board/geometry.js") + GEOMETRY, cases)
    for case, result in zip(cases, results, strict=True):
        if case["function"] == "near":
            assert result == case["expected"], case
        else:
            numbers = [float(word) for word in case["expected"].split()]
            assert result == pytest.approx(numbers, abs=1e-5), case


def test_the_served_tables_agree_with_the_api(server, visit, module, root):
    served = visit(server.url).run(module("common/constants.js") + "return module.default")
    text = (root / "api/openapi.json").read_text()
    enums = [set(json.loads(each)) for each in re.findall(r'"enum": (\[[^]]*\])', text)]
    assert set(served["endings"]) in enums
    assert {code for code, _ in served["languages"]} in enums
    assert set(served["sizes"]) in enums
