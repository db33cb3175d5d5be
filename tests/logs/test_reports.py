"""Logs as reports give them, and advice that the routes bear out."""

import re
from dataclasses import replace

import pytest

from gatetables.answers.why import diagnose, why
from gatetables.answers.why.asking import deployments_of
from gatetables.answers.why.kinds import layer_in
from logs.findings import failure_of
from logs.report_logs import DESCRIBED
from logs.sample_logs import LAYOUTS, REPORT, V, crash, kernel_crashes, start, vllm


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_layer_and_the_place_are_read_from_any_layout_of_frames(catalog, name):
    log, layer, path = LAYOUTS[name]
    first = why(catalog, log)[0]
    assert (first.layer, first.place and first.place.path) == (layer, path)


def test_a_report_in_markdown_gives_the_deployment_and_its_prose_is_no_part_of_the_error(catalog):
    found = diagnose(catalog, REPORT.format("TypeError: bad quantization", "It is not out of memory."))
    assert (found.facts.versions, found.facts.arches, found.facts.formats) == ({"vllm": "0.36.0"}, ["sm90"], ("nvfp4",))
    assert "memory" not in found.findings[0].cause


@pytest.mark.parametrize("name", ["qwen3_5_moe", "AcmeMoeForCausalLM", "kimi_linear", "acme/Linear-48B"])
def test_a_model_name_names_no_layer(name):
    assert layer_in(f"{name} is not supported") is None


def test_an_error_of_another_program_stays_unexplained(catalog):
    assert why(catalog, "AttributeError: 'User' object has no attribute 'name'") == []


def test_nvfp4_weights_are_not_taken_for_an_nvfp4_cache(catalog):
    failure = crash("AssertionError", frames=[("v1/attention/backends/flashinfer.py", 1, "forward")])
    found = diagnose(catalog, start("0.30.0", "GeForce RTX 5090", "acme/Chat-NVFP4") + failure)
    assert [deployment.subject.format for deployment in found.deployments] == ["unquantized"]


def test_a_backend_that_a_fix_names_runs_by_the_routes_and_is_not_the_one_that_crashed(catalog):
    checked = 0
    for log, layer, path in kernel_crashes(200):
        found = diagnose(catalog, log)
        running = [d for d in deployments_of(found.facts, layer) if d.verdict == "starts"]
        for option, *values in re.findall(r"`--([\w-]+-backend) (\w+)`(?: \(or `(\w+)`)?", found.findings[0].fix):
            for value in filter(None, values if running else ()):
                given = {option.replace("-", "_"): value}
                assert all(replace(d, given={**d.given, **given}).verdict == "starts" for d in running), (log, value)
                assert not path.lower().rpartition("/")[2].startswith(value.lower()), (log, value)
                checked += 1
    assert checked > 100


def test_a_cut_traceback_is_quoted_by_its_last_statement(catalog):
    log = 'Traceback (most recent call last):\n  File "/vllm/vllm/config/model.py", line 1, in f\n    g(x)\n    ^^^^'
    assert why(catalog, log)[0].wording == "g(x)"


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ('TRT-LLM 1.2.0\nk(1): catastrophic error: could not open source file "cuda_fp16.h"', "no folder that holds"),
        ("llama.cpp\nThe CUDA compiler nvcc is not able to compile a simple test program", "C++ compiler is newer"),
        ("vllm 0.30.0\nImportError: libcudart.so.12", "another major version"),
        ("ggml was not compiled with any CUDA arch <= 610", "older than all"),
        ("import sgl_kernel\n[sgl_kernel] CRITICAL: Could not load any common_ops library!", "libnuma"),
        ("/src/vllm/csrc/a.cu(7): error: too few arguments in function call\nninja: build stopped", "own source"),
        (
            "WARNING 01-02 10:00:00 [a.py:1] Failed to import from vllm._C with ModuleNotFoundError('x')\n"
            "AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'",
            "source folder",
        ),
    ],
)
def test_a_failure_of_the_build_or_the_install_is_blamed_on_no_kernel(catalog, log, words):
    assert words in why(catalog, log)[0].cause


@pytest.mark.parametrize("prefix", ["", "INFO 01-02 10:00:00 [loggers.py:1] "])
@pytest.mark.parametrize("error", ["RuntimeError: CUDA error: ", "CUDA error: "])
def test_lines_of_one_length_do_not_swallow_the_error_after_them(catalog, prefix, error):
    lines = [f"{prefix}vllm served a request at the usual speed, and it had the id {letter * 12}" for letter in "abcd"]
    first = why(catalog, "\n".join([*lines, f"{error}no kernel image is available for execution on the device"]))[0]
    assert (first.severity, "no kernel image" in first.wording) == ("error", True)


@pytest.mark.parametrize(("log", "expected"), DESCRIBED)
def test_a_message_below_its_command_or_description_is_read_by_itself(catalog, log, expected):
    assert expected in failure_of(catalog, log)


@pytest.mark.parametrize(
    ("text", "size"), [("on 4 GPUs, TP4", "4"), ("(tp 16)", "16"), ("-tp 2, not TP8", "2"), ("[TP2] up", None)]
)
def test_prose_can_give_the_tensor_parallel_size(catalog, text, size):
    assert diagnose(catalog, f"vLLM 0.30.0\n{text}").facts.inputs.get("tensor_parallel_size") == size


@pytest.mark.parametrize(
    "message",
    [
        "RuntimeError: Check failed: scale.ndim() == 1 (0 vs. 1) : scale must be a 1D tensor",
        "NotImplementedError: \"acme_cuda\" not implemented for 'Float8_e4m3fn'",
    ],
)
def test_a_librarys_message_is_not_placed_in_the_engines_like_words(catalog, message):
    assert why(catalog, f"vLLM 0.36.0\n{message}")[0].place is None


def test_a_check_that_many_files_hold_is_placed_in_the_one_that_the_log_names(catalog):
    log = "GGML_ASSERT: ggml-cuda/rope.cu:9: src0->type == GGML_TYPE_F32 || src0->type == GGML_TYPE_F16"
    assert [finding.place.path for finding in why(catalog, log)] == ["src/ggml-cuda/rope.cu"]


def test_a_line_that_only_echoes_a_failure_is_left_out_beside_it(catalog):
    echo = "/app/ggml/src/ggml-cuda/ggml-cuda.cu:107: CUDA error\n#5 0x01 in ggml_abort ()\n"
    assert [finding.wording for finding in why(catalog, f"CUDA error: misaligned address\n{echo}")] == [
        "CUDA error: misaligned address"
    ]
    assert why(catalog, echo)


def test_a_traceback_that_lost_its_prefixes_belongs_to_the_error_below(catalog):
    log = f'  File "{V}/acme.py", line 1, in run\n    run()\nERROR 01-02 10:00:00 [core.py:9] ValueError: odd'
    assert [(found.wording, found.place.path) for found in why(catalog, log)] == [("ValueError: odd", "vllm/acme.py")]


def test_the_method_that_the_engine_read_from_the_checkpoint_is_no_option(catalog):
    config = vllm("INFO", "Initializing a V1 LLM engine (v0.26.0) with config: quantization=compressed-tensors, seed=0")
    refusal = "NotImplementedError: No Int8 MoE backend supports the deployment configuration."
    failure = crash(refusal, frames=[("model_executor/layers/fused_moe/oracle/int8.py", 1, "select")])
    log = f"GPU 0: AMD Instinct MI300X\nvllm serve acme/Chat-A3B-w8a8\n{config}{failure}"
    assert "Upgrade to vLLM 0.27.0, where it starts" in failure_of(catalog, log)
    assert diagnose(catalog, f"vllm serve a/b --quantization fp8\n{config}").facts.inputs == {"quantization": "fp8"}


def test_a_setting_that_is_printed_as_none_is_no_input(catalog):
    assert diagnose(catalog, "server_args=ServerArgs(speculative_num_steps=None)").facts.inputs == {}


def test_sglangs_next_message_in_the_same_second_is_no_part_of_an_exception(catalog):
    stamp = "[2027-01-02 10:00:00]"
    trace = f'{stamp} Traceback (most recent call last):\n  File "/a/sglang/srt/b.py", line 1, in c\n    assert d\n'
    assert why(catalog, f"{trace}AssertionError\n{stamp} Received a signal")[0].wording == "AssertionError"


@pytest.mark.parametrize("name", ["float8_e4m3fn", "torch.float8_e5m2", "float8_e4m3fnuz"])
def test_the_name_of_a_type_alone_places_no_message(catalog, name):
    findings = why(catalog, f"SGLang 0.5.20\nRuntimeError: the odd thing wants {name} here")
    assert [finding.place for finding in findings if finding.place] == []


@pytest.mark.parametrize("check", ["be a positive integer", "be less than or equal to 7", "be divisible by block_size"])
def test_the_stock_phrase_of_a_check_places_no_message(catalog, check):
    for engine in ("vLLM 0.30.0", "SGLang 0.5.20"):
        findings = why(catalog, f"{engine}\nValueError: the odd thing's knob must {check}, got torch.float4_e2m1fn_x2")
        assert [finding.place for finding in findings if finding.place] == []


@pytest.mark.parametrize(("owner", "is_page"), [("the weight's", False), ("its", True)])
def test_the_block_of_a_weight_is_no_page_of_the_cache(catalog, owner, is_page):
    findings = why(catalog, f"vLLM 0.30.0\nValueError: {owner} block_size must be odd")
    assert any("page size" in finding.cause for finding in findings) == is_page
