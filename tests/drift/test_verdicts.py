import json

import pytest
from markdown_it import MarkdownIt

from gatetables.upstream.sources.git import Repository
from local_git import write


def differing(found):
    return {gate: item["status"] for gate, item in found.items() if item["status"] != "same"}


def cells(item):
    return [(flip["arch"], flip["was"], flip["now"], flip["official"], flip["when"]) for flip in item["flips"]]


def test_cosmetic_changes_are_the_same(acme):
    acme.edit("src/tile.cu", "case 86:\n    case 89:", "case 89:  // Ada\n    case 86:")
    acme.edit("src/limits.h", "HOPPER", "CC_HOPPER")
    acme.edit("src/gemm.cu", "HOPPER", "CC_HOPPER")
    acme.edit("acme/kernels.py", "100 <= capability() < 130", "capability() // 10 in (10, 11, 12)")
    acme.edit(
        "acme/select.py", "def choose(table):", 'def choose(table: dict) -> str:\n    """Picks one."""  # first wins'
    )
    acme.edit("acme/select.py", "no kernel takes this layer", "this layer has no kernel")
    found = acme.drift()
    assert (differing(found), acme.status) == ({}, 0)
    assert found["fp8"]["lost_quotes"] == ["capability >= HOPPER"]
    assert (found["fp8"]["compared"], found["dense"]["compared"]) == ("rules", "text")


@pytest.mark.parametrize(("floor", "status"), [("HOPPER", "same"), ("9", "unreadable")])
def test_a_renamed_parameter_is_followed_only_if_no_answer_changes(acme, floor, status):
    acme.edit("src/gemm.cu", "capability", "sm")
    acme.edit("src/gemm.cu", ">= HOPPER", f">= {floor}")
    found = acme.drift("--to", "1.1", "--write")
    assert (found["fp4"]["status"], found["fp8"]["status"]) == ("same", status)
    assert "args: {sm: cc}" in (acme.gates / "acme/fp4.yaml").read_text()
    assert acme.run("verify") == 0


def test_a_moved_file_is_followed(acme):
    acme.move("src/tile.cu", "kernels/stable/tile.cu")
    found = acme.drift()
    assert (differing(found), acme.status) == ({"tile": "moved"}, 1)
    assert (found["tile"]["path"], found["tile"]["flips"]) == ("kernels/stable/tile.cu", [])


def test_one_arch_flips_in_the_gate_its_caller_and_the_route(acme):
    acme.edit("acme/kernels.py", "100 <= capability() < 130", "capability() // 10 in (10, 12)")
    found = acme.drift()
    assert differing(found) == {"blackwell": "changed", "fast": "changed", "dense": "changed"}
    assert cells(found["blackwell"]) == cells(found["fast"]) == [("sm110", True, False, True, "")]
    assert cells(found["dense"]) == [("sm110", "native (Fast)", "weight-only (Fallback)", True, "")]


@pytest.mark.parametrize("only", [(), ("--gate", "fast")])
def test_a_gate_that_stands_in_for_a_helper_hides_no_change_of_it(acme, only):
    fast = acme.gates / "acme/fast.yaml"
    probe = """probe: {bind: {acme.kernels.is_blackwell(): 'gate("blackwell")'}}, quote:"""
    fast.write_text(fast.read_text().replace("quote:", probe))
    acme.edit("acme/kernels.py", "100 <= capability() < 130", "capability() // 10 in (10, 12)")
    found = acme.drift("--to", "1.1", *only)["fast"]
    assert (found["status"], found["through"]) == ("changed", ["acme/blackwell"])
    assert cells(found) == [("sm110", True, False, True, "")]
    acme.run("drift", "acme", "--to", "1.1", "--write")
    assert acme.run("verify") == 0


def test_a_macro_changes_a_function_whose_text_stays(acme):
    acme.edit("src/limits.h", "(cc) < 130", "(cc) < 120")
    found = acme.drift()
    assert differing(found) == {"fp4": "changed"}
    assert cells(found["fp4"]) == [("sm120", True, False, True, "")]


def test_a_rewrite_that_flips_nothing_on_the_official_build(acme):
    guarded = "#if ENABLE_FP8\n  if (capability >= HOPPER) return capability < 130;\n#endif\n"
    acme.edit("src/gemm.cu", "  if (capability >= HOPPER) return true;\n", guarded)
    fp8 = acme.drift()["fp8"]
    assert cells(fp8) == [(arch, True, False, False, "not ENABLE_FP8") for arch in ("sm90", "sm100", "sm110", "sm120")]
    assert fp8["flips"][0]["inputs"]["ENABLE_FP8"] is False
    assert fp8["beyond"] == [{"was": True, "now": False, "when": "cc >= 130"}]
    acme.run("drift", "acme", "--to", "1.1")
    assert "No cell of an official build flips." in acme.out


def test_a_flip_names_the_versions_and_the_arches_without_a_build(acme):
    acme.edit("src/gemm.cu", "capability == 89 && CUDA_VERSION >= 12040", "capability == 75 || capability == 89")
    assert cells(acme.drift()["fp8"]) == [
        ("sm75", False, True, False, ""),
        ("sm89", False, True, False, 'cuda < "12.4"'),
    ]


def test_a_flip_that_needs_only_a_users_input_is_on_the_official_build(acme):
    acme.edit(
        "src/tile.cu", "(int capability) {", "(int capability, int batch) { if (batch <= 8) return capability == 89;"
    )
    assert cells(acme.drift()["tile"]) == [("sm86", True, False, True, "batch < 9")]


def test_a_renamed_class_is_followed_past_its_siblings(acme):
    acme.edit("acme/kernels.py", "FastFP4ScaledKernel", "FastFp4Kernel")
    acme.files["acme/kernels.py"] += (
        "\n\nclass FastFp4BlockKernel:\n    def is_supported(self):\n        return False\n"
    )
    acme.move("acme/kernels.py", "acme/fp4/kernels.py")
    fast = acme.drift()["fast"]
    assert (fast["status"], fast["path"], fast["symbol"]) == (
        "moved",
        "acme/fp4/kernels.py",
        "FastFp4Kernel.is_supported",
    )


def test_a_search_for_a_new_name_reads_files_in_batches(acme, monkeypatch):
    acme.files |= {f"src/other{number}.cu": f"int other{number}() {{ return 0; }}\n" for number in range(50)}
    acme.edit("src/tile.cu", "use_small_tile", "use_small_tile_v2")
    acme.release("1.0.1")
    acme.files = {path: text.replace("_v2", "_v3") for path, text in acme.files.items()}
    calls, git = [], Repository.git
    monkeypatch.setattr(Repository, "git", lambda *args, **named: calls.append(args) or git(*args, **named))
    assert acme.drift("--from", "v1.0.1", "--to", "v1.1", "--gate", "tile")["tile"]["status"] == "moved"
    assert len(calls) < 30


def test_a_renamed_method_is_followed(acme):
    acme.edit("acme/kernels.py", "def is_supported", "def is_device_supported")
    assert acme.drift()["fast"]["symbol"] == "FastFP4ScaledKernel.is_device_supported"


def test_a_removed_symbol_is_not_taken_for_its_sibling(acme):
    acme.edit("src/gemm.cu", "bool supports_fp4(int capability) { return IS_BLACKWELL(capability); }\n", "")
    found = acme.drift()
    assert differing(found) == {"fp4": "missing"}
    assert (found["fp4"]["path"], found["fp4"]["suggestions"]) == (None, [])


def test_a_removed_symbol_does_not_take_the_new_name_of_its_sibling(acme):
    twin = acme.files["src/tile.cu"].replace("small_tile", "small_moe_tile").replace("86", "80")
    acme.files["src/tile.cu"] += twin
    acme.release("1.0.1")
    acme.files["src/tile.cu"] = twin.replace("small_moe_tile", "small_moe_tile_v2")
    assert acme.drift("--from", "v1.0.1", "--to", "v1.1")["tile"]["status"] == "missing"


def test_two_equal_successors_are_only_suggested(acme):
    tile = acme.files["src/tile.cu"]
    acme.files["src/tile.cu"] = "".join(tile.replace("small_tile", f"small_tile_{kind}") for kind in ("dense", "moe"))
    tile = acme.drift()["tile"]
    assert tile["status"] == "missing"
    assert sorted(tile["suggestions"]) == ["src/tile.cu: use_small_tile_dense", "src/tile.cu: use_small_tile_moe"]


def test_a_dead_file_does_not_hide_a_renamed_and_changed_successor(acme):
    acme.files["src/tilef.cu"] = acme.files["src/tile.cu"].replace("tile(", "tilef(").replace("    case 86:\n", "")
    acme.edit("src/main.cu", "use_small_tile", "use_small_tilef")
    tile = acme.drift()["tile"]
    assert (tile["status"], tile["path"], tile["symbol"]) == ("changed", "src/tilef.cu", "use_small_tilef")
    assert cells(tile) == [("sm86", True, False, True, "")]


@pytest.mark.parametrize(("imported", "path"), [("devices", "acme/devices.py"), ("kernels", "acme/kernels.py")])
def test_a_copy_is_followed_only_if_the_old_file_is_dead(acme, imported, path):
    acme.files["acme/devices.py"] = acme.files["acme/kernels.py"]
    acme.edit("acme/select.py", "import kernels", f"import {imported}")
    assert acme.drift()["blackwell"]["path"] == path


def test_a_symbol_that_lost_its_caller_is_missing_unless_the_tree_is_an_excerpt(acme):
    acme.edit("src/main.cu", "use_small_tile(cc); ", "")
    assert differing(acme.drift()) == {"tile": "missing"}
    acme.files["src/main.cu"] = None
    acme.release("1.2")
    assert acme.run("drift", "acme", "--to", "1.2") == 0


def test_a_route_changes_when_a_kernel_that_it_names_is_gone(acme):
    route = acme.gates / "acme/dense.yaml"
    route.write_text(route.read_text().replace("kernel: Fallback", "kernel: FallbackKernel"))
    acme.edit("acme/kernels.py", "FallbackKernel", "SlowKernel")
    found = acme.drift()
    assert differing(found) == {"dense": "changed"} and "`FallbackKernel`" in found["dense"]["notes"][0]


def test_a_function_that_a_decorator_registers_needs_no_caller(acme):
    acme.edit("acme/select.py", "def choose", "@register\ndef choose")
    acme.files["acme/main.py"] = "# see choose\n"
    acme.release("1.0.1")
    acme.files["acme/main.py"] = ""
    assert acme.drift("--from", "v1.0.1", "--to", "v1.1")["dense"]["status"] == "same"


def test_a_new_hidden_input_is_unreadable_and_so_is_the_route(acme):
    acme.edit("acme/kernels.py", "from device import capability", "from device import capability, shared_memory")
    acme.edit("acme/kernels.py", "return is_blackwell()", "return is_blackwell() and shared_memory() >= 65536")
    found = acme.drift()
    assert differing(found) == {"fast": "unreadable", "dense": "unreadable"}
    assert "acme/kernels.py:13" in found["fast"]["notes"][0] and "shared_memory" in found["fast"]["notes"][0]


def test_a_route_changes_with_a_constant_that_it_uses(acme):
    acme.edit("acme/select.py", '["fast", "fallback"]', '["fallback", "fast"]')
    dense = acme.drift()["dense"]
    assert (dense["status"], dense["compared"], dense["flips"]) == ("changed", "text", [])
    assert "`ORDER`" in dense["notes"][0]


def test_each_definition_of_a_constant_counts(acme):
    acme.edit("acme/select.py", "\n\n\ndef choose", '\nif kernels.LEGACY:\n    ORDER = ["fallback"]\n\n\ndef choose')
    acme.release("1.0.1")
    acme.edit("acme/select.py", '["fast", "fallback"]', '["fast"]')
    assert acme.drift("--from", "v1.0.1", "--to", "v1.1")["dense"]["status"] == "changed"


def test_without_the_old_source_a_route_is_never_the_same(acme, tmp_path):
    acme.edit("src/tile.cu", "use_small_tile", "use_small_tile_v2")
    found = acme.drift("--to", "edited", "--source", f"acme={write(tmp_path / 'folder', acme.files)}")
    assert differing(found) == {"dense": "unreadable", "tile": "moved"}


@pytest.mark.parametrize(("start", "to", "was"), [("v1.1", "v1.2", False), ("v1.2", "v1.1", True)])
def test_two_refs_are_compared_with_each_other_in_either_direction(acme, start, to, was):
    acme.move("src/tile.cu", "src/old/tile.cu")
    acme.edit("src/old/tile.cu", "    case 86:\n", "")
    acme.release("1.1")
    acme.edit("src/old/tile.cu", "case 89:", "case 89: case 120:")
    acme.release("1.2")
    assert acme.run("drift", "acme", "--json", "--from", start, "--to", to) == 1
    found = {item["gate"]: item for item in json.loads(acme.out)}
    assert differing(found) == {"acme/tile": "changed"}
    assert cells(found["acme/tile"]) == [("sm120", was, not was, True, "")]


def test_chosen_gates_bring_those_that_a_route_rests_on(acme):
    assert list(acme.drift("--to", "1.1", "--gate", "fast", "--gate", "acme/tile")) == ["fast", "tile"]
    assert acme.run("drift", "acme", "--to", "1.1", "--gate", "dense") == 0 and "3 same" in acme.out
    assert acme.run("drift", "acme", "--to", "1.1", "--gate", "fats") == 2


def test_a_version_that_cannot_be_had_is_not_checked(acme):
    assert acme.run("drift", "acme", "--to", "9.9") == 1
    assert acme.out == "" and "not checked" in acme.err
    assert acme.run("drift", "acme", "--to", "1.0", "--from", "nowhere") == 1
    assert acme.run("drift", "--to", "1.0") == acme.run("drift", "acmi", "--to", "1.0") == 2


def test_markdown_keeps_names_as_text(acme):
    acme.edit("src/limits.h", "(cc) < 130", "(cc) < 120")
    acme.move("src/tile.cu", "src/`<b>/tile.cu")
    acme.release()
    assert acme.run("drift", "acme", "--to", "1.1", "--markdown") == 1
    assert (
        acme.out.startswith("## Acme 1.0 to 1.1\n")
        and "- `acme/fp4` **changed**\n  - Official builds, sm120" in acme.out
    )
    assert "<b>" not in MarkdownIt().render(acme.out)


def test_newer_releases_are_listed_for_a_scheduled_job(acme, tmp_path):
    assert acme.run("drift", "acme", "--newer") == 2
    engine = acme.gates / "acme/_engine.yaml"
    engine.write_text(engine.read_text() + "package: {name: acme, kind: sdist}\n")
    links = "".join(f'<a href="acme-{version}.tar.gz">x</a>' for version in ("0.9", "1.0", "1.10", "1.2", "2.0rc1"))
    write(tmp_path, {"index/acme/index.html": links})
    assert acme.run("drift", "--newer", "--json") == 0
    assert json.loads(acme.out) == [{"engine": "acme", "release": "1.2"}, {"engine": "acme", "release": "1.10"}]
