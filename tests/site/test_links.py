"""Wiki links, in MyST and reStructuredText."""

MYST = r"""
# Title with [[acme/wave]]

[[guide|a *bold* `claim`]] and **[[acme/fp8]]** and [[guide|two
lines]].

`[[code]]`, \[[escaped]], \[\[guide\]\] and then [[legacy]].

| a | b |
|---|---|
| [[guide\|in a table]] | last |

```
[[fenced]]
```
"""
RST = r"""
Title
=====

``[[code]]``, \[[escaped]], [\[too]] and [[guide|a *bold* claim]].

.. py:function:: call(hook: Callable[[int], str])
"""


def links(page):
    return [(a["href"], a.get_text()) for a in page.select("a.reference") if not a.find_parent("aside")]


def test_links_are_found_in_prose_only(project):
    project.write("docs/myst.md", "---\norphan: true\n---" + MYST)
    project.write("docs/rest.rst", ":orphan:\n" + RST)
    project.built()
    assert links(project.page("myst")) == [
        ("catalog/gates/acme/wave.html", "Wave size"),
        ("guide.html", "a bold claim"),
        ("catalog/gates/acme/fp8.html", "FP8 GEMM"),
        ("guide.html", "two lines"),
        ("legacy.html", "Legacy"),
        ("guide.html", "in a table"),
    ]
    assert project.page("myst").select_one("a em").get_text() == "bold"
    assert "[[code]], [[escaped]], [[guide]] and then" in project.text("myst")
    assert "last [[fenced]]" in project.text("myst")
    assert links(project.page("rest")) == [("guide.html", "a bold claim")]
    assert "[[code]], [[escaped]], [[too]] and" in project.text("rest")


def test_relations_show_on_both_ends(site):
    fp8 = site.text("catalog/gates/acme/fp8")
    assert "Refines: The guide Contrasts with: Wave size Called by: Dense FP8" in fp8
    assert "Linked from: Wave size · The guide" in fp8
    assert "Refined by: FP8 GEMM Linked from: Legacy" in site.text("guide")
    assert "Contrasts with: FP8 GEMM" in site.text("catalog/gates/acme/wave")
