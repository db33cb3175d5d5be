"""Which GPU a log names."""

import pytest

from gatetables.answers.why import diagnose
from gatetables.questions.logs.gpus import arches_in, vendor_of
from logs.deployment_logs import BARE_GPUS


@pytest.mark.parametrize(
    ("log", "arches"),
    [
        ("Using config E=8,device_name=NVIDIA_H100_80GB_HBM3.json", {"sm90"}),
        ("|   0  Tesla T4      Off | 0%\n|   1  NVIDIA L4   On |", {"sm75", "sm89"}),
        ("  Device 0: NVIDIA GeForce RTX 5090, compute capability 12.0, VMM: yes", {"sm120"}),
        ("  Device 0: AMD Radeon Graphics, gfx1151 (0x1151), VMM: no", {"gfx1151"}),
        ("GPU 0: NVIDIA A10G\nFlashInfer requires GPUs with sm75 or higher", {"sm86"}),
        ("FP8 needs an NVIDIA H100\nUse NVIDIA B200 or newer", set()),
        ("built for sm_80 sm_90 gfx90a gfx942; tuned on H100; NVIDIA Hopper", set()),
        ("loading nvidia/Qwen3-30B-A3B on an NVIDIA RTX 6000", set()),
        ("AMD Radeon RX 6800M; AMD A10-7850K; NVIDIA GeForce RTX 6090", set()),
        ("Min capability: 80. Current capability: 75.", {"sm75"}),
        ("Device 0: Some Card, compute capability 12.1, VMM: yes", {"sm121"}),
        ("It takes compute capability 9.0, and is not supported on SM100 or later", set()),
        ("GPU: AMD Instinct MI300X (192GB) × 8", {"gfx942"}),
        ("GPU: NVIDIA B300 SXM6 (sm_103a), 4×, single node", {"sm103"}),
        ("ROCm 7\nIt fails on gfx950 with:", {"gfx950"}),
        ("V100\nllama-server -m a.gguf", {"sm70"}),
        ("SymmMemCommunicator: Device capability 8.0 not supported", {"sm80"}),
        ("kv_cache_dtype=torch.bfloat16, arch=sm121", {"sm121"}),
        ("pipeline: convert-triton-gpu-to-llvm{compute-capability=75 ptx-version=78}", {"sm75"}),
        ("[10:00:00] SM120 (Blackwell) detected", {"sm120"}),
        ("E=8,device_name=AMD-gfx1201,dtype=int4", {"gfx1201"}),
        ("~/.cache/flashinfer/0.6.1/121a/cached_ops/a.so", {"sm121"}),
        ("~/.cache/flashinfer/0.6.1/120f/cached_ops/a.so", set()),
        ("GPU 0: NVIDIA GB10\n~/.cache/flashinfer/0.6.1/120a/cached_ops/a.so", {"sm121"}),
        ("Detected platform rocm. Current capability: 120", set()),
    ],
)
def test_a_log_counts_only_gpus_named_beyond_doubt(catalog, log, arches):
    assert arches_in(catalog, log) == arches


@pytest.mark.parametrize(("before", "arches"), BARE_GPUS.items())
def test_a_bare_name_counts_only_where_a_person_says_that_it_failed(catalog, before, arches):
    assert diagnose(catalog, f"{before}\nRuntimeError: not made for a B300").facts.arches == arches


@pytest.mark.parametrize(
    ("arches", "log", "vendor"),
    [
        ([], "cuda error: odd", "nvidia"),
        ([], "image vllm/vllm-openai-rocm", "amd"),
        ([], "rocm used to build pytorch: n/a\nhip runtime version: n/a", None),
        ([], "cuda error: odd. search for `hiperrorodd'", None),
        (["sm90"], "skipping gfx1036", "nvidia"),
        (["sm90", "gfx942"], "", None),
    ],
)
def test_a_log_without_a_gpu_can_still_show_its_maker(catalog, arches, log, vendor):
    assert vendor_of(catalog, arches, log) == vendor
