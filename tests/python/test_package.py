"""The manual, the stub and the metadata, held against the installed module."""

import ast
import importlib.metadata
import re
from pathlib import Path

import twinlamp
from twinlamp import _native


def examples(source):
    return re.findall(r"```python\n(.*?)```", (source / "docs/python.md").read_text(), re.DOTALL)


def test_the_manuals_search_agent_has_twenty_lines_and_wins(source, capsys):
    [agent] = [code for code in examples(source) if "heapq" in code]
    assert len(agent.splitlines()) <= 20
    exec(agent, {})
    game = twinlamp.open("tutorial", seed=1)
    assert [game.step(command) for command in capsys.readouterr().out.splitlines()][-1].won


def test_the_manuals_other_examples_run(source, shared, monkeypatch, capsys):
    monkeypatch.chdir(shared("stories"))
    for code in examples(source):
        if "heapq" not in code:
            exec(code, {})
            assert capsys.readouterr().out


def test_the_manual_lists_the_packages_that_the_build_looks_for(source):
    check = (source / "frontends/python/missing_packages.cmake").read_text()
    packages = re.findall(r"^    ([a-z][\w.-]+) [\w./-]+\)?$", check, re.MULTILINE)
    assert len(packages) > 10
    assert set(packages) <= set((source / "docs/python.md").read_text().split())


def test_the_stub_has_the_methods_that_the_extension_has():
    folder = Path(_native.__file__).parent
    assert (folder / "py.typed").exists()
    stub = ast.parse((folder / "_native.pyi").read_text())
    classes = {node.name: node.body for node in stub.body if isinstance(node, ast.ClassDef)}
    assert set(classes) == {name for name, item in vars(_native).items() if isinstance(item, type)}
    for name, body in classes.items():
        declared = {node.name for node in body if isinstance(node, ast.FunctionDef)}
        differing = declared ^ set(vars(getattr(_native, name)))
        assert [each for each in differing if not each.startswith("__")] == []


def test_the_package_has_the_librarys_version():
    assert importlib.metadata.version("twinlamp") == twinlamp.__version__
