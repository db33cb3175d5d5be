"""The scripts that a page needs."""

FOLDER = "gatetables"  # under `_static`
# The scripts of each tool, besides those that explain an answer.
SCRIPTS = {
    "finder": ("forms", "cards", "finder"),
    "compare": ("forms", "compare"),
    "changes": ("forms", "changes"),
    "errors": (
        "forms",
        "log-entries",
        "log-cleaning",
        "log-facts",
        "log-causes",
        "log-places",
        "log-reading",
        "log-findings",
        "errors",
    ),
}
_EXPLAINING = ("common", "releases", "walk", "answers", "deployments", "evidence", "fixes", "strips", "explain")
TOOLS = tuple(SCRIPTS)


def assets_of(docname: str, body: str) -> list[str]:
    """Only a page that uses them loads them."""
    scripts = [script for tool in TOOLS if f'id="gt-{tool}"' in body for script in SCRIPTS[tool]]
    scripts += ["forms", "log-entries", "log-causes", "search"] if docname == "search" else []
    names = ["tables.js"] if "gt-matrix" in body or "gt-badge" in body else []
    if scripts or "data-answer=" in body:
        names += [
            "finder.css",
            *(f"{script}.js" for script in dict.fromkeys((*_EXPLAINING, *["names"] * bool(scripts), *scripts))),
        ]
    return [f"{FOLDER}/{name}" for name in names]
