"""How pages look and move: on a phone, on a laptop, by keyboard and without JavaScript."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PAGES = [
    "index.html",
    "index.html?gpu=RTX+5090&format=nvfp4",
    "index.html?gpu=A100&model=gpt-oss-20b&tp=2",
    "compare.html?a=B200&b=RTX+5090",
    "catalog/arches/sm100.html",
    "catalog/formats/nvfp4.html",
    "catalog/checkpoints/gpt-oss-20b.html",
    "catalog/gates/vllm/cutlass-fp8.html",
    "catalog/gates/vllm/dense-fp8-block.html",
    "catalog/releases.html?gpu=H100",
    "catalog/releases/vllm/0.34.0.html",
    "catalog/vendors.html",
    "quantization/choosing.html",
    "catalog/engines/vllm.html",
]
# What holds a table or a tool, from there up, and has more inside than it shows.
CLIPPED = """() => {
  const boxes = new Set([document.documentElement]);
  for (let box of document.querySelectorAll("article :is(.gt-matrix table, .gt-stacks, .gt-page, .gt-tool)"))
    for (; box.tagName !== "MAIN"; box = box.parentElement) boxes.add(box);
  const scrolls = box => box.tagName !== "HTML" && getComputedStyle(box).overflowY !== "visible";
  const tall = box => scrolls(box) && box.scrollHeight > box.clientHeight + 1;
  const holds = box => box.tagName === "HTML" || scrolls(box) || box.className.includes("gt-");
  const clips = box => (holds(box) && box.scrollWidth > box.clientWidth + 1) || tall(box);
  return [...boxes].filter(clips).map(box => `${box.tagName}.${box.className}`);
}"""


@pytest.mark.parametrize("address", PAGES)
def test_nothing_is_clipped_or_scrolls_sideways(visit, address):
    page = visit(address)
    for width in (1440, 1280, 1024, 768, 390):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(CLIPPED) == [], width


def test_the_records_with_the_longest_words_fit_a_phone(visit, catalog):
    def longest(gate):
        return max(map(len, catalog.records.contents[f"{gate}.yaml"].split()))

    for gate in sorted(catalog.gates, key=longest)[-5:]:
        assert visit(f"catalog/gates/{gate}.html", width=390).evaluate(CLIPPED) == [], gate


def test_on_a_phone_each_cell_names_its_column(visit):
    label = "cell => getComputedStyle(cell.closest('td'), '::before').content"
    for address, cell, column in (
        ("catalog/formats/int8.html", '[data-answer*=" sm100 "]', "B200"),
        ("quantization/choosing.html", 'td [data-answer*=" sm100 "]', "B200"),
        ("catalog/releases/vllm/0.34.0.html", '[data-answer^="vllm 0.34.0"]', "0.34.0"),
    ):
        assert visit(address, width=390).locator(cell).first.evaluate(label) == f'"{column}"'


@pytest.mark.parametrize("address", ["catalog/engines/vllm.html", "catalog/arches/sm100.html"])
def test_column_heads_stay_in_view(visit, address):
    page = visit(address, reduced_motion="reduce")
    for width in (1280, 1366, 1920):
        page.set_viewport_size({"width": width, "height": 700})
        table = page.locator(".gt-matrix table").first
        table.locator(".gt-cell").last.scroll_into_view_if_needed()
        expect(table.locator("thead")).to_be_in_viewport(ratio=1)


def test_a_matrix_is_one_tab_stop_in_which_arrows_move(visit):
    page = visit("catalog/formats/int8.html", reduced_motion="reduce")
    table = page.locator(".gt-matrix table").first
    assert table.locator('a:not([tabindex="-1"])').count() == 1
    table.locator(".gt-cell").first.focus()
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(table.locator("tr:has(.gt-cell)").nth(1).locator("td").nth(1).locator("a")).to_be_focused()
    page.keyboard.press("Tab")
    assert table.locator(":focus").count() == 0


def test_a_card_shows_the_focus(visit):
    page = visit("index.html")
    page.get_by_label("Your GPU").focus()
    page.locator(".sd-card a").first.focus()
    expect(page.locator(".sd-card").first).to_have_css("outline-style", "solid")


@pytest.mark.parametrize("address", [PAGES[1], PAGES[3], PAGES[5], PAGES[10]])
def test_each_badge_has_its_legend(visit, address):
    script = """() => {
      const kinds = selector => new Set([...document.querySelectorAll(selector)].map(node => node.classList[1]));
      const explained = kinds(".gt-legend :is(.gt-badge, .gt-evidence)");
      const shown = kinds("article :is(a.gt-badge, .gt-cell, .gt-answer, .gt-results .gt-evidence)");
      return [...shown].filter(kind => !explained.has(kind));
    }"""
    page = visit(address)
    assert page.evaluate(script) == []
    expect(page.locator(".gt-legend").first).to_contain_text("WNA8")


def test_a_gpu_names_a_lone_method_and_lists_its_checkpoints(visit):
    page = visit("catalog/arches/sm120.html")
    assert all("method" in text for text in page.locator('[data-answer*=" dense "]').all_inner_texts())
    expect(page.get_by_role("table", name="Checkpoints on sm120").locator("tbody").first).to_contain_text("gpt-oss")


def test_a_route_lists_only_the_orders_that_its_format_can_reach(visit):
    kernels = visit("catalog/gates/vllm/dense-fp8-block.html").locator(".gt-numbered a").all_inner_texts()
    assert "CutlassFp8BlockLinearKernel" in kernels
    assert "CutlassFp8LinearKernel" not in kernels


def test_a_format_links_to_its_guide_and_the_refinement(visit):
    page = visit("catalog/formats/gguf-iq4-xs.html")
    for target in ("quantization/gguf-iq4-xs", "llama-cpp/mmq-config"):
        expect(page.locator(f'.gt-page a[href$="{target}.html"]').first).to_be_visible()


def test_a_vendors_table_says_how_much_is_compared_and_with_what(visit, catalog):
    page = visit("catalog/vendors.html")
    expect(page.get_by_role("heading", name=f"Against SGLang {catalog.release('sglang').name}")).to_be_visible()
    expect(page.get_by_text("Rows compared")).to_have_count(len(catalog.support_tables))


def test_matrices_need_no_javascript(visit):
    page = visit("catalog/formats/int8.html", java_script_enabled=False)
    page.locator('[data-answer^="vllm 0.36.0 sm100 dense int8"]').first.click()
    expect(page.locator(":target")).to_contain_text("crashes")


def test_without_javascript_a_dark_system_gets_the_light_page(visit):
    pages = [visit(PAGES[5], java_script_enabled=False, color_scheme=scheme) for scheme in ("light", "dark")]
    assert pages[0].screenshot() == pages[1].screenshot()
    expect(visit(PAGES[5], color_scheme="dark").locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize(
    ("address", "scheme"), [(PAGES[2], "dark"), (PAGES[6], "dark"), *((PAGES[n], "light") for n in (0, 1, 7, 9))]
)
def test_accessibility(visit, address, scheme):
    page = visit(address, color_scheme=scheme)
    if address == PAGES[6]:
        page.locator(".gt-cell").first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
    found = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []
