"""The failures of TensorRT-LLM's PyTorch backend, in small made-up logs, and near misses that have other causes."""

import pytest

from logs.findings import failure_of
from logs.sample_logs import raised


def failed(message, *frames, gpu="H200", serve="acme/Chat"):
    paths = (f"tensorrt_llm/_torch/{frame.replace(':', '.py:')}" for frame in frames)
    return f"$ trtllm-serve {serve}\n{raised(message, 'tensorrt_llm/commands/serve.py', *paths, gpu=gpu)}"


RTX = "GeForce RTX 5090"
LINEAR, LOADER = "modules/linear:apply", "modules/linear:load_weights"
EXPERTS, SCALES = "modules/fused_moe/fused_moe_cutlass:run", "modules/fused_moe/quantization:load_weights"
SIZES = "RuntimeError: The size of tensor a (64) must match the size of tensor b (32) at non-singleton dimension 1"
NO_EXPERTS = "ValueError: no MoE implementation can serve this layer. {} supports {}"
NO_FP4 = "RuntimeError: Arch unsupported for CUTLASS FP4 GEMM"
HOPPER_ONLY = "RuntimeError: fp8 blockscale gemm only support Hopper."
NO_TILE = "RuntimeError: Failed to initialize cutlass TMA WS grouped gemm. Error: Error Internal"
NO_READER = "NotImplementedError: Unsupported quantization_config: {{'quant_method': '{}'}}"

# The message, its frames, words of the finding, the deployment, and what a near miss changes.
CONTRASTS = [
    ("KeyError: '0.w1.weight_scale_inv'", [SCALES], "MTP layer", {"serve": "a # decoding_type: MTP"}, {"serve": "a"}),
    (SIZES, [LOADER], "`quantized_layers`", {"serve": "acme/Chat-NVFP4"}, {"serve": "acme/Chat"}),
    (
        SIZES,
        ["modules/fused_moe/quantization:load_expert_all_weight_scale_fp8_block_scale"],
        "inside a block",
        {"serve": "acme/Chat-FP8 --tp_size 8"},
        {"serve": "acme/Chat-FP8 --tp_size 1"},
    ),
    (NO_FP4, [LINEAR], "to `MARLIN`", {"serve": "acme/Chat-NVFP4"}, {"gpu": "A100"}),
    (NO_FP4, [LINEAR], "goes to CUTLASS's", {"serve": "acme/Chat-NVFP4"}, {"serve": "acme/Chat-MXFP4"}),
    (HOPPER_ONLY, [EXPERTS], "in every MoE backend", {"gpu": "L40S"}, {"gpu": "B200"}),
    (
        NO_EXPERTS.format("DeepgemmCudaHopperFp8BlockScalesImpl", "SM90 only"),
        [EXPERTS],
        "in every MoE backend",
        {"gpu": "L40S"},
        {"gpu": "B200"},
    ),
    (NO_EXPERTS.format("A", "B"), [EXPERTS], "are MXFP4", {"gpu": "A100", "serve": "acme/Chat-MXFP4"}, {"gpu": "H200"}),
    (
        "ValueError: Unsupported quantization mode: 9",
        [EXPERTS],
        "dense layers only",
        {"serve": "acme/Chat-FP8-dynamic"},
        {"serve": "acme/Chat-AWQ"},
    ),
    (
        "RuntimeError: FP8 FMHA cannot be enabled except on Ada or Hopper",
        [],
        "`kv_cache_quant_algo` to `null`",
        {"gpu": "A100"},
        {"gpu": RTX},
    ),
    (
        "RuntimeError: CUBLAS_STATUS_NOT_SUPPORTED in scaled_mm",
        [LINEAR],
        "no weight-only",
        {"gpu": "A100"},
        {"gpu": RTX},
    ),
    (NO_TILE, [EXPERTS], "`CUTEDSL`", {"gpu": RTX}, {"gpu": "B200"}),
    (
        "RuntimeError: Failed to run cutlass FP4 gemm: Error Internal",
        [LINEAR],
        "smaller tile",
        {"gpu": RTX},
        {"gpu": "B200"},
    ),
    ("RuntimeError: NVRTC compilation failed", [LINEAR], "pip show", {"serve": "acme/Chat-FP8"}, {"gpu": "B200"}),
    ("PTXASError: Feature '.rs' not supported", [], "Mamba state", {"serve": "acme/Mamba"}, {"serve": "acme/Chat"}),
]

FAILURES = [
    (failed("KeyError: '0.w1.weight_scale_inv'", SCALES), "the checkpoint has no such tensor"),
    (failed("KeyError: '0.w2.input_scale'", SCALES), "the checkpoint lacks `0.w2.input_scale`"),
    (failed("KeyError: 'layers.0.proj.weight_scale'", LOADER), "disagree on a layer's scales"),
    (failed("RuntimeError: output with shape [8] doesn't match the broadcast shape [8, 8]", LOADER), "as a column"),
    (failed("RuntimeError: unflatten: odd sizes", "models/a:load_kv_b_proj"), "`*kv_b_proj*`"),
    (failed("AssertionError: The input_scale should be same for all the weights", LOADER), "their shared input"),
    (failed("AssertionError: MIXED_PRECISION is ambiguous"), "each layer its own format"),
    (failed("ValueError: Unsupported kv_cache_scheme: int"), "`kv_cache_scheme` to `null`"),
    (failed(NO_READER.format("compressed-tensors")), "as llm-compressor writes it"),
    (failed(NO_READER.format("awq")), "neither `awq` nor `gptq`"),
    (failed(NO_EXPERTS.format("TrtllmCutlassNvfp4Impl", "SM100/SM120"), EXPERTS), "to `MARLIN`"),
    (failed(NO_EXPERTS.format("A", "B"), EXPERTS), "the candidate for your format"),
    (failed("RuntimeError: No supported MoE GEMM tactic", EXPERTS), "to `MARLIN`"),
    (failed("NotImplementedError: W4AFP8 MoE is unsupported on SM100.", gpu="B200"), "only for Ada and Hopper"),
    (failed("NotImplementedError: K shape is required to be multiple of 128"), "`--ep_size`"),
    (failed("ImportError: Triton kernels are not available.", "modules/fused_moe/fused_moe_triton:a"), "`TRITON_ROOT`"),
    (failed("AssertionError: bias not supported in OddMoE.", "modules/fused_moe/create_moe:a"), "has neither"),
    (failed("RuntimeError: Input matrix dtype must be BF16.", LINEAR), "to `bfloat16`"),
    (failed("ValueError: FP4 MLA does not support this"), "MLA on such a cache"),
    (failed("AssertionError: in_features 24 must be divisible by scaling_vector_size 16"), "a multiple of 16"),
    (failed("AssertionError: detected nan values in amax"), "while ModelOpt calibrated"),
    ("bash: trtllm-build: command not found", "removed the TensorRT backend"),
]


def test_a_missing_name_inside_the_package_is_not_the_scripts_fault(catalog):
    message = "AttributeError: module 'tensorrt_llm.odd' has no attribute 'a'"
    assert "The script was written" in failure_of(catalog, failed(message))
    assert "The script was written" not in failure_of(catalog, failed(message, SCALES))


@pytest.mark.parametrize(("log", "words"), FAILURES, ids=[words for _, words in FAILURES])
def test_the_first_finding_names_the_failure(catalog, log, words):
    assert words in failure_of(catalog, log)


@pytest.mark.parametrize(
    ("message", "frames", "words", "deployment", "change"), CONTRASTS, ids=[c[2] for c in CONTRASTS]
)
def test_a_near_miss_does_not_get_the_cause(catalog, message, frames, words, deployment, change):
    assert words in failure_of(catalog, failed(message, *frames, **deployment))
    assert words not in failure_of(catalog, failed(message, *frames, **{**deployment, **change}))
