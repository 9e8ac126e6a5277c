"""The scripts against what they share with the C code: tests/cases, and the served tables."""

import csv
import json
import re

import pytest

CLOCKS = """const [times, done] = arguments;
    import("/assets/common/wording.js").then(({clockText}) => done(times.map(clockText)))"""
GEOMETRY = """const [cases, done] = arguments;
    import("/assets/board/geometry.js").then(({Geometry}) => done(cases.map((row) => {
      const geometry = new Geometry(Number(row.size), row.bottom === "black");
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
    })))"""


def read_cases(root, name):
    with open(root / "tests/cases" / name, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_clocks(server, visit, root):
    cases = read_cases(root, "clocks.tsv")
    times = [int(case["milliseconds"]) for case in cases]
    texts = visit(server.url).driver.execute_async_script(CLOCKS, times)
    assert texts == [case["pages"] for case in cases]


def test_geometry(server, visit, root):
    cases = read_cases(root, "geometry.tsv")
    results = visit(server.url).driver.execute_async_script(GEOMETRY, cases)
    for case, result in zip(cases, results, strict=True):
        if case["function"] == "near":
            assert result == case["expected"], case
        else:
            numbers = [float(word) for word in case["expected"].split()]
            assert result == pytest.approx(numbers, abs=1e-5), case


def test_the_served_tables_agree_with_the_api(server, visit, root):
    script = 'import("/assets/common/constants.js").then((module) => arguments[0](module.default))'
    served = visit(server.url).driver.execute_async_script(script)
    text = (root / "api/openapi.json").read_text()
    enums = [set(json.loads(each)) for each in re.findall(r'"enum": (\[[^]]*\])', text)]
    assert set(served["endings"]) in enums
    assert {code for code, _ in served["languages"]} in enums
    assert set(served["sizes"]) in enums
