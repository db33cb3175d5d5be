"""The error look-up."""

from playwright.sync_api import expect

from gatetables.answers.why import why
from gatetables.answers.why.causes import causes_of
from logs.deployment_logs import BARE_CHECKPOINTS, BARE_GPUS, FITTED, NO_MACHETE
from logs.report_logs import DESCRIBED, IN_USE, MISMATCHES, NOT_IN_USE, PRINTED, SETTINGS, SUSPECTED
from logs.sample_logs import ADVICE, FAILING, HEALTHY, LAYOUTS, MISCOMPILED, SAVINGS, SYMPTOMS, kernel_crashes
from logs.whole_logs import APART, FOREBODING, HARMLESS, MARGINS, NAMED, ROUTED, TOLD, WARNED, served, with_margin

KEYS = (
    "engine",
    "severity",
    "message",
    "cause",
    "fix",
    "gate",
    "url",
    "path",
    "line",
    "release",
    "permalink",
    "gone_since",
)
DIAGNOSE = """async (logs) => {
  const items = [];
  for (const log of logs) {
    const { findings } = await gatetables.withData(() => gatetables.logs.diagnose(log));
    items.push(findings.map(({ wording, place, ...rest }) => ({
      ...rest, written: null, message: wording, ...place, engine: rest.engine, gone_since: place?.goneSince,
      ...(place && gatetables.logs.inRepository(place)) })));
  }
  return items;
}"""


def compared(item):
    reasons = [(reason["kernel"], reason["nearest"], reason.get("gate")) for reason in item["reasons"]]
    return {key: item.get(key) for key in KEYS} | {"reasons": reasons}


def test_the_look_up_agrees_with_the_command_on_whole_logs(visit, catalog):
    whole = [
        *FAILING.values(),
        *HEALTHY.values(),
        MISCOMPILED,
        APART,
        HARMLESS["a refused request"].replace("serving_chat.py:6", "usage_lib.py:6").replace("200 OK", ""),
        MISCOMPILED + FOREBODING,
        *ROUTED,
        *HARMLESS.values(),
        *map(served, NAMED),
        *(with_margin(margin, FAILING["dense triton"]) for margin in MARGINS),
        *(log for log, _ in (*TOLD, *WARNED, *DESCRIBED, *MISMATCHES, *SUSPECTED)),
        *(f"{setup}\nTypeError: odd" for setup in (*IN_USE, *NOT_IN_USE)),
        *(SETTINGS[name].format(part) + failure for name, failure, *parts, _ in PRINTED for part in parts),
        *(log for log, *_ in (*SYMPTOMS.values(), *ADVICE.values(), *LAYOUTS.values(), *FITTED.values())),
        *(f"{before}\nvLLM: no kernel image is available" for before in BARE_GPUS),
        *(f"GPU: T4\n{before}\n{NO_MACHETE}" for before in BARE_CHECKPOINTS),
    ]
    saved = [save(log) for save in SAVINGS.values() for log in (FAILING["sparse"], FAILING["llama.cpp"])]
    alone = [cause.message.text[0].replace("...", " 120 ") for cause in causes_of(catalog)[::3]]
    drawn = [log for log, *_ in kernel_crashes(60)]
    drawn += [log.replace("CUDA error: an illegal memory access was encountered", "odd") for log in drawn[:40]]
    older = {"0.36.0": "0.19.0 --moe-backend triton --attention-backend FLASHINFER", "1.0.1": "0.5.21"}
    drawn += [log.replace(new, old) for log in drawn[40:80] for new, old in older.items() if new in log]
    logs = [
        *whole,
        *saved,
        *drawn,
        *alone,
        "".join(whole),
        "no kernel image",
        "ValueError: Unsupported dtype: torch.int3",
    ]
    for log, items in zip(logs, visit("index.html").evaluate(DIAGNOSE, logs), strict=True):
        assert [*map(compared, items)] == [compared(found.as_json(catalog)) for found in why(catalog, log)], log


def test_the_gpu_comes_from_the_log_and_else_from_the_finder(visit):
    page = visit("index.html?gpu=V100")
    causes = page.locator(".gt-findings .gt-cause")
    page.get_by_label("An error message").fill("vLLM: no kernel image is available")
    expect(causes).to_contain_text(["official builds start at Turing"])
    page.get_by_label("An error message").fill("GPU 0: NVIDIA H200\nvLLM: no kernel image is available")
    expect(causes).to_contain_text(["An official vLLM build covers this GPU"])


def test_a_message_whose_causes_fit_other_gpus_is_called_known(visit):
    page = visit("index.html")
    page.get_by_label("An error message").fill("GPU 0: NVIDIA H200\nvLLM: fp8e4nv not supported")
    expect(page.locator("#gt-errors .gt-status")).to_contain_text("knows this message, but no cause of it on sm90")


def test_only_the_indexes_that_a_log_needs_are_loaded(visit):
    page = visit("index.html")
    loaded = "[...document.scripts].map(({ src }) => src.split('/data/messages/')[1]).filter(Boolean)"
    assert page.evaluate(loaded) == []
    page.get_by_label("An error message").fill(FAILING["llama.cpp"])
    expect(page.locator(".gt-place a")).to_contain_text("src/ggml-cuda/mmvq.cu")
    assert page.evaluate(loaded) == ["llama-cpp.js"]


def test_a_burst_of_edits_is_diagnosed_once(visit):
    page = visit("index.html")
    page.get_by_label("An error message").fill(FAILING["llama.cpp"])
    expect(page.locator(".gt-place a")).to_be_visible()
    page.evaluate("""() => {
      const { diagnose } = gatetables.logs;
      window.diagnosed = 0;
      gatetables.logs.diagnose = (...log) => ++window.diagnosed && diagnose(...log);
      for (let edit = 0; edit < 20; edit++) document.querySelector("#gt-errors form").dispatchEvent(new Event("input"));
    }""")
    page.wait_for_selector("#gt-errors[data-ready]")
    assert page.evaluate("window.diagnosed") == 1


def test_back_keeps_a_pasted_log(visit):
    page = visit("index.html", from_file=True)
    page.get_by_label("An error message").fill("Int8 not supported on SM120")
    page.get_by_label("Your GPU").fill("5090")
    page.locator(".gt-findings a[href*='/gates/']").first.click()
    page.wait_for_url("**/gates/**")
    page.go_back()
    expect(page.locator("#gt-errors .gt-status")).to_contain_text("on sm120")


def test_a_pasted_log_stays_text_and_stays_here(visit):
    page = visit("index.html")
    address, requests = page.url, []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_label("An error message").fill(FAILING["loader"].replace("packed", "<img src=x id=injected>"))
    expect(page.locator(".gt-findings")).to_contain_text("<img src=x id=injected>")
    assert (page.locator("#injected").count(), page.url) == (0, address)
    assert all(url.endswith(".js") and "/data/" in url for url in requests)
