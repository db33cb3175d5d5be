"""The processor time of the finder's updates, from Chromium's trace of the page's thread."""

import json
from typing import NamedTuple

GPUS = ("RTX 5090", "H100", "A100", "MI300X")
# Each question is asked twice. The first time, its data loads.
ASK = """async (gpus) => {
  const { elements: fields } = document.querySelector("#gt-finder form");
  const results = document.querySelector("#gt-finder .gt-results");
  const { formats, models } = gatetables.catalog();
  const subjects = [...formats.map(({ name }) => ["", name]), ...models.map(({ id }) => [id, ""])];
  for (const measured of [false, true]) for (const [index, [model, format]] of subjects.entries()) {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    const before = results.firstChild;
    [fields.gpu.value, fields.model.value] = [gpus[index % gpus.length], model];
    if (!model) fields.model.dispatchEvent(new Event("input", { bubbles: true }));
    if (!model) fields.format.value = format;
    if (measured) console.timeStamp("asked");
    fields[model ? "model" : "format"].dispatchEvent(new Event("input", { bubbles: true }));
    const height = results.offsetHeight;  // forces style and layout
    if (measured) console.timeStamp("answered");
    if (measured && (!height || results.firstChild === before)) throw new Error(`no answer for ${model || format}`);
    while (!document.querySelector("#gt-finder[data-ready] [data-complete]")) await new Promise(requestAnimationFrame);
    if (measured) console.timeStamp("complete");
  }
}"""


class Update(NamedTuple):
    """In milliseconds."""

    answer: float  # script, style and layout
    longest_task: float  # of those that then paint it, and add its fixes and strips


def updates(browser, index):
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.goto(f"{index.as_uri()}?gpu=B200")
    page.wait_for_selector("#gt-finder [data-complete]")
    browser.start_tracing(page=page, categories=["devtools.timeline", "toplevel"])
    page.evaluate(ASK, GPUS)
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    marks = [event for event in events if event["name"] == "TimeStamp" and "tts" in event]
    tasks = [e for e in events if e["name"].endswith("RunTask") and e["tid"] == marks[0]["tid"] and "tdur" in e]

    def update(asked, answered, complete):
        later = (task["tdur"] for task in tasks if answered["ts"] < task["ts"] < complete["ts"])
        return Update((answered["tts"] - asked["tts"]) / 1000, max(later) / 1000)

    return [update(*marks[first : first + 3]) for first in range(0, len(marks), 3)]
