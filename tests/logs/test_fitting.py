"""How the deployment chooses among written causes, and words their fixes."""

import json

import pytest

from gatetables.answers.why import diagnose, why
from gatetables.answers.why.causes import causes_of
from gatetables.answers.why.symptoms import NAMES
from gatetables.questions.logs.patterns import pattern
from logs.deployment_logs import BARE_CHECKPOINTS, NO_MACHETE, validated
from logs.sample_logs import raised, start

PLAN = """
versions: ['acme (\\d[\\w.]*)']
steps: {fewer_gpus: lower `--shards`}
variants: [{log: [one shard], steps: {fewer_gpus: ""}}]
"""
CAUSES = """
- {gate: fp8, text: [Rows are uneven], cause: Any., fix: "{fewer_gpus}, or pad `{rows}`."}
- {text: [Rows are uneven], setting: [arch=sm80, 'version=0\\.'], cause: Early., fix: "{upgrade}."}
"""


@pytest.fixture
def uneven(acme, gates):
    acme.write("acme/_messages/logs.yaml", PLAN)
    acme.write("acme/_causes.yaml", CAUSES)
    return lambda before, *options: gates("why", f"{before}\nRuntimeError: Rows are uneven", *options, "--json").json


@pytest.mark.parametrize(
    ("before", "fix"), [("acme", "Lower `--shards`, or pad `{rows}`."), ("acme, one shard", "Pad `{rows}`.")]
)
def test_a_written_fix_names_only_steps_that_can_help(uneven, before, fix):
    assert [item["fix"] for item in uneven(before)] == [fix]


def test_the_export_words_the_steps_too(uneven, gates):
    assert "Lower `--shards`, or pad `{rows}`." in json.dumps(gates("export").json)


@pytest.mark.parametrize(
    ("version", "gpu", "cause"), [("0.9", "A100", "Early."), ("0.9", "H100", "Any."), ("1.0", "A100", "Any.")]
)
def test_a_cause_whose_setting_fits_displaces_the_general_one(uneven, version, gpu, cause):
    assert [item["cause"] for item in uneven(f"acme {version}", "--gpu", gpu)] == [cause]


def test_shipped_fixes_name_only_steps_that_exist(catalog):
    assert {name for c in causes_of(catalog) for name in pattern("placeholder").findall(c.message.fix)} <= NAMES.keys()


@pytest.mark.parametrize(("before", "read"), BARE_CHECKPOINTS.items())
def test_a_reports_prose_can_name_the_checkpoint(catalog, before, read):
    facts = diagnose(catalog, f"{before}\n{NO_MACHETE}").facts
    assert (facts.model, next(iter(facts.formats), None)) == read


def test_a_validator_does_not_hide_where_a_message_is_raised(catalog):
    (found,) = why(catalog, start("0.36.0", "A10G") + validated("Unknown ModelOpt quant algo: ODD"))
    assert found.place.path == "vllm/transformers_utils/model_arch_config_convertor.py"


def test_the_users_checkpoint_gives_the_options_that_start_it(run_gates):
    log = start("0.36.0", "A10G", model="/srv/chat", linear_backend="machete") + NO_MACHETE
    assert "Add --model to see" in run_gates("why", log).out
    out = run_gates("why", log, "--model", "qwen3-32b-awq").out
    assert "Starts without `--linear-backend`." in out
    assert "Add --" not in out
    assert "Add --gpu to see" in run_gates("why", NO_MACHETE, "--model", "qwen3-32b-awq").out


@pytest.mark.parametrize(
    ("before", "options", "crashes"),
    [
        ("GPU: NVIDIA GH200 480GB", [], True),
        ("GPU: NVIDIA H100\nArchitecture:  aarch64", [], True),
        ("", ["--gpu", "GH200"], True),
        ("GPU: NVIDIA H100\nINFO No tuning for GB200 is loaded", [], False),
        ("GPU: NVIDIA GH200 480GB", ["--gpu", "H100"], False),
    ],
)
def test_an_arm_host_is_answered_for_its_own_wheel(run_gates, before, options, crashes):
    log = f"{before}\npython -m sglang.launch_server --model-path Qwen/Qwen3-32B-FP8\nImportError: odd"
    assert ("built only for x86-64" in run_gates("why", log, *options).out) is crashes


@pytest.mark.parametrize(
    ("words", "warns"),
    [
        ("Built with CUDA 13.2", True),
        ("nvcc 13.2.51", True),
        ('-- Found CUDAToolkit: /opt/cuda/include (found version "13.2.51")', True),
        ("llama-b9000-bin-win-cuda-13.2-x64.zip", True),
        ("Built with CUDA 13.1", False),
        ("Driver Version: 595.10   CUDA Version: 13.2", False),
    ],
)
def test_a_bad_compiler_is_known_however_a_report_names_it(catalog, words, warns):
    report = f"llama-server -m Chat-27B-IQ3_S.gguf writes garbage on my RTX 5060 Ti\n{words}"
    assert any("miscompiles" in found.cause for found in why(catalog, report)) is warns


def test_nothing_is_claimed_of_releases_that_the_catalog_lacks(catalog):
    error = raised("RuntimeError: Arch unsupported for CUTLASS FP4 GEMM", "tensorrt_llm/_torch/modules/linear.py")
    fix = why(catalog, f"TensorRT LLM version: 1.2.0\ntrtllm-serve acme/Chat-8B-NVFP4\n{error}")[0].fix
    assert "marlin" in fix
    assert "catalog" not in fix


@pytest.mark.parametrize(("options", "causes"), [([], ["Any.", "Mended."]), (["--gpu", "A100"], ["Mended."])])
def test_an_old_release_does_not_settle_a_cause_of_one_gpu(acme, uneven, options, causes):
    mended = "- {text: [Rows are uneven], when: arch == sm80, fixed_in: 1.0.0, cause: Mended., fix: Wait.}"
    acme.write("acme/_causes.yaml", CAUSES.replace("arch=sm80", "arch=sm90") + mended)
    assert [item["cause"] for item in uneven("acme 0.9", *options)] == causes
