"""SGLang's routes, against FlashInfer's lists, its own support table and what its users reported."""

import json

import pytest

from gatetables.answers.routes import answers
from gatetables.answers.why import why
from gatetables.checks.support_tables import claimed
from gatetables.questions.checkpoint.finding import config_files

RELEASES = ["0.5.20", "0.5.21", "0.5.22", "0.5.23", "1.0.1"]
RUNNING = ("native", "weight-only", "converted", "dequantized")
# By layer, format and kernel: the lists that FlashInfer keeps for it.
LISTS = {
    ("dense", "fp8-tensor", "bmm_fp8"): ["fp8-gemm-cublas"],
    ("dense", "mxfp8", "flashinfer_cutedsl"): ["mxfp8-gemm-cute-dsl"],
    ("dense", "mxfp8", "flashinfer_cutlass"): ["mxfp8-gemm-cutlass"],
    ("dense", "nvfp4", "flashinfer_cutedsl"): ["fp4-gemm-cute-dsl"],
    ("dense", "nvfp4", "flashinfer_cutlass"): ["fp4-gemm-cutlass"],
    ("dense", "nvfp4-w4a16", "flashinfer_cutedsl"): ["bf16-fp4-gemm-cute-dsl"],
    ("moe", "fp8-tensor", "flashinfer_trtllm"): ["fp8-moe-trtllm"],
    ("moe", "fp8-block", "flashinfer_trtllm"): ["fp8-moe-trtllm"],
    ("moe", "mxfp8", "flashinfer_trtllm"): ["fp8-moe-trtllm"],
    ("moe", "nvfp4", "flashinfer_trtllm"): ["fp4-moe-trtllm"],
    ("moe", "nvfp4", "flashinfer_cutlass"): ["nvfp4-moe-cutlass"],
    ("moe", "nvfp4-w4a16", "flashinfer_trtllm"): ["fp4-moe-trtllm"],
    ("moe", "nvfp4-w4a16", "flashinfer_cutlass"): ["nvfp4-moe-cutlass"],
    ("moe", "mxfp4", "flashinfer_mxfp4"): ["fp4-moe-trtllm", "mxfp4-moe-cutlass"],
}


def running(catalog, release):
    engine, release = catalog.engine("sglang"), catalog.release("sglang", release)
    return [a for arch in catalog.arches.values() for a in answers(catalog, engine, release, arch) if a.mode in RUNNING]


def test_every_flashinfer_kernel_that_runs_is_listed_by_the_pinned_flashinfer(catalog):
    used = set()
    for answer in running(catalog, "0.5.23") + running(catalog, "1.0.1"):
        if answer.kernel.startswith(("flashinfer_", "bmm_")):
            used.add(key := (answer.case.layer, answer.case.format, answer.kernel))
            pin = answer.release.pins["flashinfer"]
            listed = [catalog.cell(f"flashinfer/{name}", answer.arch.name, release=pin) for name in LISTS[key]]
            assert True in listed, (key, answer.arch.name)
    assert used == LISTS.keys()


@pytest.mark.parametrize("release", RELEASES)
def test_activations_run_only_at_a_precision_that_the_gpu_has(catalog, release):
    needs = {"W4A4": "FP4", "W4A8 (MXFP8)": "FP4", "W4A8 (FP8)": "FP8", "W8A8": "FP8"}
    checked = [a for a in running(catalog, release) if a.runs in needs and a.case.format != "int8"]
    assert checked
    assert not [(a.case, a.arch.name) for a in checked if needs[a.runs] not in a.arch.matrix_formats]


@pytest.mark.parametrize("release", RELEASES)
def test_on_amd_only_the_mi300_and_mi350_families_are_traced_to_a_running_kernel(catalog, release):
    assert {a.arch.name for a in running(catalog, release) if a.arch.vendor == "amd"} == {"gfx942", "gfx950"}


def test_where_the_support_table_differs_from_the_code(catalog):
    differing = [c for c in claimed(catalog, catalog.engine("sglang")) if c.differs]
    assert {(c.claim.label, c.claim.layer, c.answer.arch.name) for c in differing} == {
        ("fp8", "moe", "sm80"),
        ("fp8", "moe", "sm86"),
        ("mxfp4", "moe", "gfx942"),
        ("mxfp8", "dense", "sm100"),
        ("mxfp8", "dense", "sm120"),
        ("mxfp8", "dense", "gfx950"),
        ("modelopt_fp8", "dense", "sm89"),
        ("awq_marlin", "moe", "sm100"),
        *(("compressed-tensors", "dense", arch) for arch in ("sm100", "sm120", "gfx942", "gfx950")),
        ("quark", "dense", "sm80"),
        ("quark", "dense", "sm86"),
        ("petit_nvfp4", "dense", "gfx942"),
    }


@pytest.mark.parametrize(
    ("arch", "log", "cause"),
    [
        ("sm75", "GemmaRMSNorm failed with error code no kernel image is available", "no code for this GPU"),
        ("sm121", "shared memory, Required: 147456, Hardware limit: 101376", "Triton MoE tile"),
        ("sm103", "CTA Not Present", "unconfirmed report"),
        ("gfx942", "ValueError: mxfp8 quantization is currently not supported in ROCm.", "fixed list of methods"),
        ("sm80", "type fp8e4nv not supported in this architecture. The supported fp8 dtypes", "FP8 experts"),
        ("sm120", "No implemented int8_scaled_mm for current compute capability.", "no INT8 GEMM"),
    ],
)
def test_reported_error_gets_its_cause_first(catalog, arch, log, cause):
    assert cause in why(catalog, log, [arch], "sglang")[0].message.cause


def test_a_missing_image_is_not_blamed_on_a_wheel_that_covers_the_gpu(catalog):
    causes = [found.cause for found in why(catalog, "no kernel image is available", ["sm90"], "sglang")]
    assert not any("no code for this GPU" in cause for cause in causes)


@pytest.mark.parametrize("release", RELEASES)
def test_no_answer_runs_on_block_scales_that_its_assumed_model_drops(catalog, release):
    for answer in running(catalog, release):
        case = answer.case
        assert (case.format, case.method) != ("fp8-block", "quark"), (case, answer.arch.name)
        llama = case.layer == "dense" and (case.format == "mxfp8" or (case.format, case.method) == ("fp8-block", "fp8"))
        assert any(issue.url.endswith("/30234") for issue in answer.issues) == llama, (case, answer.arch.name)
        if llama:
            assert any("Llama's drops them" in text for text in answer.assumptions), (case, answer.arch.name)


def ask(catalog, gpu, model, release=None, **inputs):
    items = catalog.ask(gpu, engine="sglang", model=model, release=release, inputs=inputs)
    return {(item.layer, item.mode, item.kernel) for item in items}


@pytest.mark.parametrize(
    ("gpu", "model", "inputs", "expected"),
    [
        ("sm100", "deepseek-r1", {}, {("moe", "native", "flashinfer_trtllm"), ("kv", "native", "trtllm_mla")}),
        ("sm100", "deepseek-r1", {"kv_cache_dtype": "bfloat16"}, {("kv", "refused", None)}),
        ("sm90", "deepseek-v3-2", {"attention_backend": "nsa"}, {("kv", "refused", None)}),
        ("sm89", "deepseek-v3-2", {}, {("kv", "crashes", "dsa")}),
        ("sm90", "deepseek-v4-flash", {}, {("moe", "weight-only", "flashinfer_mxfp4"), ("kv", "native", "dsv4")}),
        ("sm90", "qwen3-8b+fp8-block", {"SGLANG_ENABLE_JIT_DEEPGEMM": "0"}, {("dense", "native", "triton")}),
        ("sm90", "qwen3-8b+fp8-block", {"dtype": "float16"}, {("dense", "native", "triton")}),
        ("sm90", "qwen3-8b+awq+awq", {"kv_cache_dtype": "fp8_e5m2"}, {("kv", "native", "triton")}),
        ("sm90", "qwen3-8b+awq+awq", {"quantization": "awq"}, {("dense", "refused", None)}),
        ("sm90", "qwen3-30b-a3b+fp8-block+fp8", {"tensor_parallel_size": 4}, {("moe", "native", "triton")}),
        ("sm90", "qwen3-30b-a3b+fp8-block+fp8", {"tensor_parallel_size": 16}, {("moe", "refused", None)}),
        ("sm89", "deepseek-v4-flash", {}, {("moe", "crashes", None), ("kv", "crashes", "dsv4")}),
        ("sm90", "nemotron-h-56b-base-8k", {"tensor_parallel_size": 16}, {("kv", "refused", None)}),
        ("sm90", "qwen3-30b-a3b+awq+awq", {"moe_runner_backend": "marlin"}, {("moe", "refused", None)}),
        ("gfx942", "qwen3-8b+fp8-block", {"SGLANG_USE_AITER": "0"}, {("dense", "native", "triton")}),
        ("sm90", "qwen3-8b+fp8-block", {"attention_backend": "hpc_ops"}, {("kv", "unknown", None)}),
    ],
)
def test_a_checkpoint_and_its_flags_decide(catalog, gpu, model, inputs, expected):
    assert expected <= ask(catalog, gpu, model, **inputs)


@pytest.mark.parametrize(
    ("gpu", "model", "dropped"),
    [
        ("sm90", "llama-3-1-8b+fp8-block+fp8", True),
        ("sm80", "llama-3-1-8b+fp8-block+fp8", True),
        ("gfx942", "llama-3-1-8b+fp8-block+fp8", True),
        ("sm100", "llama-3-1-8b+mxfp8+modelopt", True),
        ("sm90", "llama-3-1-8b+fp8-block+compressed-tensors", False),
        ("sm90", "qwen3-8b+fp8-block+fp8", False),
    ],
)
def test_a_model_whose_loader_drops_the_block_scales_does_not_run(catalog, gpu, model, dropped):
    [dense] = [item for item in catalog.ask(gpu, engine="sglang", model=model) if item.layer == "dense"]
    assert (dense.mode == "crashes") == dropped
    assert any(issue["url"].endswith("/30234") for issue in dense.issues) == dropped


@pytest.mark.parametrize("release", RELEASES)
def test_an_issue_that_is_fixed_is_not_shown(catalog, release):
    mxfp8 = [a for a in running(catalog, release) if a.case.format == "mxfp8" and a.arch.name == "gfx942"]
    assert mxfp8
    assert not [issue for answer in mxfp8 for issue in answer.issues if issue.url.endswith("/28358")]


@pytest.mark.parametrize(("declared", "kernel"), [({}, "triton"), ({"dtype": "bfloat16"}, "deep_gemm")])
def test_a_config_without_a_dtype_runs_in_fp16(catalog, tmp_path, declared, kernel):
    sizes = {"hidden_size": 4096, "intermediate_size": 12288, "num_attention_heads": 32, "num_hidden_layers": 2}
    scheme = {"quant_method": "fp8", "activation_scheme": "dynamic", "weight_block_size": [128, 128]}
    config = {"model_type": "qwen3", "architectures": ["Qwen3ForCausalLM"], "quantization_config": scheme}
    (tmp_path / "config.json").write_text(json.dumps(config | sizes | declared | {"vocab_size": 32000}))
    assert ("dense", "native", kernel) in ask(catalog, "sm90", str(tmp_path))


@pytest.mark.parametrize("gpu", ["sm80", "sm90", "sm100", "sm120"])
@pytest.mark.parametrize("model", ["deepseek-v4-flash-nvfp4", "deepseek-v3-1-nvfp4", "minimax-m2-5-nvfp4"])
def test_no_reason_names_a_rule_for_another_vendor_or_model(catalog, gpu, model):
    items = catalog.ask(gpu, engine="sglang", model=model)
    reasons = [reason for item in items for reason in (item.reason, *(each["reason"] for each in item.passed_over))]
    assert not [reason for reason in reasons if "amd" in reason or "nemotron" in reason]


@pytest.mark.parametrize("release", RELEASES)
def test_a_gh200_has_no_flash_attention_3(catalog, release):
    [item] = catalog.ask("2x NVIDIA GH200 96GB", engine="sglang", model="qwen3-8b", release=release)
    assert (item.mode, item.kernel, item.assumptions[0]) == ("crashes", "fa3", "Build: aarch64 wheel.")
    assert ask(catalog, "GH200", "qwen3-8b", release, **item.fixes[0]["change"]) == {("kv", "native", "triton")}
    for gpu, inputs in (("H200", {}), ("GH200", {"fa3": True}), ("GH200", {"build": "x86-64 wheel"})):
        assert ask(catalog, gpu, "qwen3-8b", release, **inputs) == {("kv", "native", "fa3")}


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("deepseek-v3-2", ("kv", "crashes", "dsa")),
        ("qwen3-vl-8b-instruct", ("kv", "unknown", "flashinfer")),
        ("qwen3-8b+fp8-channel", ("dense", "unknown", "fp8_scaled_mm")),
        ("qwen3-8b+int8", ("dense", "unknown", "int8_scaled_mm")),
    ],
)
def test_what_else_the_aarch64_wheel_lacks_on_hopper(catalog, model, expected):
    assert expected in ask(catalog, "GH200", model)
    assert (expected[0], "native", expected[2]) in ask(catalog, "H200", model)


@pytest.mark.parametrize(
    ("tower", "release", "mode"),
    [
        ("clip_vision_model", "0.5.23", "crashes"),
        ("clip_vision_model", "1.0.1", "native"),
        ("pixtral", "0.5.23", "native"),
        ("siglip_vision_model", "1.0.1", "unknown"),
    ],
)
def test_llava_needs_a_class_for_its_tower(catalog, tmp_path, tower, release, mode):
    config = {"model_type": "llava", "architectures": ["LlavaForConditionalGeneration"]}
    parts = {"text_config": {"model_type": "llama"}, "vision_config": {"model_type": tower}}
    (tmp_path / "config.json").write_text(json.dumps(config | parts))
    assert {found for _, found, _ in ask(catalog, "sm90", str(tmp_path), release)} == {mode}


@pytest.mark.parametrize(
    ("gpu", "model", "topk", "attention"),
    [
        ("sm100", "deepseek-r1", 1, ("native", "trtllm_mla")),
        ("gfx942", "deepseek-r1", 1, ("unknown", "aiter")),
        ("sm90", "qwen3-32b-fp8", 1, ("unknown", "fa3")),
        ("sm90", "qwen3-32b-fp8", 4, ("unknown", None)),
        ("sm100", "qwen3-5-27b+fp8-block", 1, ("unknown", None)),
    ],
)
def test_a_draft_leaves_the_weights_kernels_and_a_chain_the_backend(catalog, gpu, model, topk, attention):
    draft = {"speculative_algorithm": "eagle", "speculative_num_steps": 3, "speculative_eagle_topk": topk}
    weights = {found for found in ask(catalog, gpu, model) if found[0] != "kv"}
    assert ask(catalog, gpu, model, **draft) == {*weights, ("kv", *attention)}


@pytest.mark.parametrize(("layers", "mode"), [(1, "native"), (0, "unknown")])
def test_a_model_drafts_for_itself_only_with_layers_for_it(catalog, tmp_path, layers, mode):
    config = config_files(catalog, "deepseek-r1", print)["config.json"] | {"num_nextn_predict_layers": layers}
    (tmp_path / "config.json").write_text(json.dumps(config))
    assert ("kv", mode, "fa3") in ask(catalog, "sm90", str(tmp_path), speculative_algorithm="NEXTN")


def test_mimo_is_not_refused_by_a_check_that_it_skips(catalog):
    assert "refused" not in {mode for _, mode, _ in ask(catalog, "sm90", "mimo-v2-flash", tensor_parallel_size=4)}


@pytest.mark.parametrize("gpu", ["sm90", "sm100"])
def test_a_runner_that_no_default_names_says_so(catalog, gpu):
    [item] = catalog.ask(gpu, engine="sglang", layer="moe", format="fp8-tensor", method="modelopt")
    assert "leave `--moe-runner-backend` at `auto`" in item.passed_over[0]["reason"]
