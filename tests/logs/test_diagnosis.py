"""Whole logs against the shipped causes and indexes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatetables.answers.why import diagnose, why
from gatetables.answers.why.causes import causes_of
from gatetables.records.logs import log_plan, stored_index
from logs.sample_logs import FAILING, FALLBACK, HEALTHY, MISCOMPILED, SAVINGS, crash, start, vllm


def said(finding):
    return f"{finding.cause} {finding.fix}"


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("dense triton", "Upgrade to vLLM 0.20.0", "--moe-backend"),
        ("experts triton", "--moe-backend marlin", "dense"),
        ("turing awq", "Upgrade to vLLM 0.12.0", "Use an AWQ"),
        ("volta", "llama.cpp", "on Turing"),
        ("sparse", "sparse MLA", "nvfp4"),
        ("nvfp4 cache", "Upgrade to vLLM 0.32.0", "sparse"),
        ("w4a8", "exactly Hopper", "tensor-parallel"),
        ("cut groups", "Lower `--tensor-parallel-size`", "Hopper"),
        ("loader", "has no place for the experts' tensor", "kernel"),
        ("bare assert", "MoE experts", "loader"),
        ("forced backend", "Starts without `--moe-backend`", "Upgrade"),
        ("volta image", "start at Turing", "covers this GPU"),
        ("sglang", "`--dtype bfloat16`", "loader"),
    ],
)
def test_the_deployment_chooses_the_cause_and_the_fix(catalog, name, right, wrong):
    errors = [finding for finding in why(catalog, FAILING[name]) if finding.severity == "error"]
    assert right in said(errors[0])
    assert not [finding for finding in errors if wrong in said(finding)]


@pytest.mark.parametrize("save", SAVINGS)
@pytest.mark.parametrize("name", ["dense triton", "sparse", "cut groups", "llama.cpp"])
def test_it_does_not_matter_how_a_log_was_saved(catalog, name, save):
    saved, printed = ([(said(f), f.place) for f in why(catalog, form(FAILING[name]))] for form in (SAVINGS[save], str))
    assert saved == printed != []


@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_start_has_no_error(catalog, name):
    assert [finding.wording for finding in why(catalog, HEALTHY[name]) if finding.severity == "error"] == []


def test_a_crash_counts_though_the_next_start_succeeded(catalog):
    assert why(catalog, FAILING["loader"] + HEALTHY["vllm"])[0].severity == "error"


@pytest.mark.parametrize("failure", [FAILING["dense triton"], crash("OSError: odd"), "OSError: odd"])
def test_the_failure_comes_before_a_warning(catalog, failure):
    found = why(catalog, vllm("WARNING", FALLBACK, origin="a.py:1") + failure)
    assert (found[0].severity, found[-1].severity) == ("error", "warning")


@pytest.mark.parametrize(("start_up", "failure"), [("vllm", "bare assert"), ("llama.cpp", "llama.cpp")])
def test_an_error_that_was_only_logged_does_not_pass_for_the_failure(catalog, start_up, failure):
    before_ready = "".join(HEALTHY[start_up].splitlines(True)[:-1])
    assert why(catalog, before_ready + FAILING[failure])[0].place.path == why(catalog, FAILING[failure])[0].place.path


def test_a_consequence_is_given_only_where_the_log_lacks_its_cause(catalog):
    assert "earlier in the log" in why(catalog, FAILING["loader"].splitlines()[-1])[0].cause
    assert not [finding for finding in why(catalog, FAILING["loader"]) if "earlier in the log" in finding.cause]


def test_a_cause_that_was_fixed_is_not_given_for_a_later_release(catalog):
    assert "0.12.0" not in said(why(catalog, FAILING["turing awq"].replace("0.11.2", "0.30.0"))[0])


def test_a_selectors_list_is_taken_apart(catalog):
    passed, nearest = why(catalog, FAILING["sparse"])[0].reasons
    assert (passed.kernel, passed.nearest, nearest.nearest) == ("TRITON_MLA", False, True)
    assert nearest.gate == "vllm/kernels/attention-flashmla-sparse"
    machete, _ = why(catalog, FAILING["cut groups"])[0].reasons
    assert (machete.gate, machete.place.path.rpartition("/")[2]) == ("vllm/kernels/linear-machete", "machete.py")


def test_a_message_is_traced_in_the_logs_own_release(catalog):
    log = (
        "INFO vLLM version {}\nValueError: Marlin does not support group_size = 7. Only group_sizes = [1] are"
        " supported."
    )
    old, new = (why(catalog, log.format(version))[0].as_json(catalog) for version in ("0.11.2", "0.36.0"))
    assert (old["release"], new["release"], old["path"]) == ("0.11.0", "0.36.0", new["path"])
    assert old["permalink"] == f"https://github.com/vllm-project/vllm/blob/v0.11.0/{old['path']}#L{old['line']}"


@pytest.mark.parametrize(("gpu", "file"), [("NVIDIA H200", "cuda.py"), ("AMD Instinct MI300X", "rocm.py")])
def test_a_message_that_each_vendor_has_is_placed_by_the_gpu(catalog, gpu, file):
    message = "ValueError: Selected backend A is not valid for this configuration. Reason: []"
    log = f"vLLM Version: 0.25.1\nGPU 0: {gpu}\n{message}"
    assert why(catalog, log)[0].as_json(catalog)["path"] == f"vllm/platforms/{file}"


@pytest.mark.parametrize(
    ("message", "topic"),
    [
        ("NotImplementedError: The acme experts are unsupported on SM89", "is not written for this GPU"),
        ("RuntimeError: rows must be divisible by ACME_TILE", "tensor parallelism cut it"),
        ("RuntimeError: acme_mm only takes bfloat16", "the type that the model runs in"),
        ("ModuleNotFoundError: No module named 'acme'", "A package is missing"),
        ("AttributeError: '_OpNamespace' 'acme' object has no attribute 'mm'", "operator `mm` is missing"),
        ("RuntimeError: acme_mm: Error Internal", "CUTLASS kernel could not start"),
        ("RuntimeError: sm90_acme.cu needs rows that are a multiple of 8", "tensor parallelism cut it"),
        ("RuntimeError: acme cannot allocate while the stream is capturing", "CUDA graph"),
        ("TypeError: acme() got an unexpected keyword argument 'rows'", "disagree on a call"),
        ("RuntimeError: Assertion error (csrc/apis/acme.hpp:1): odd", "DeepGEMM's checks"),
        ("ValueError: acme mode is not supported yet", "lacks the feature"),
        ("RuntimeError: CUBLAS_STATUS_ACME when calling acme", "BLAS library refused"),
        ("RuntimeError: acme wants rows.dtype() == kChar", "in a type that it does not take"),
        ("ValueError: acme's head_dim must be a multiple of 64", "head size"),
        ("ValidationError: 2 validation errors for AcmeConfig rows", "A value of `AcmeConfig`"),
        ("KeyError: 'blocks.3.acme.weight_scale'", "the checkpoint lacks it"),
    ],
)
def test_a_message_that_nobody_has_seen_is_read_by_its_own_words(catalog, message, topic):
    (found,) = why(catalog, f"[TRT-LLM] [E] {message}")
    assert topic in found.cause


COPIED = "RuntimeError: mat_a must be a 2D tensor"  # several projects have this check


def called_through(package):
    paths = ("sglang/srt/layers/quantization/acme.py", f"{package}/gemm.py", "torch/_ops.py")
    return "".join(f'  File "/lib/site-packages/{path}", line 1, in run\n' for path in paths) + COPIED


@pytest.mark.parametrize(
    ("log", "path"),
    [
        (called_through("sgl_kernel"), "sglang/srt/layers/quantization/acme.py"),
        (f"[TRT-LLM] [E] {COPIED}", None),
        (f"sglang 1.0.0\n{COPIED} (/acme/mm.cu:3)", None),
        (
            crash("RuntimeError: no (csrc/jit/acme.hpp:4)", frames=[("utils/acme.py", 1, "run")]),
            "vllm/utils/acme.py",
        ),
    ],
)
def test_a_message_of_unindexed_code_is_not_placed_in_a_file_with_the_same_words(catalog, log, path):
    assert [finding.place and finding.place.path for finding in why(catalog, log)] == [path]


def test_a_cache_of_compiled_code_is_not_the_engines_source(catalog):
    frames = [("layers/linear.py", 1, "run"), ("torch_compile_cache/a/b.py", 1, "call")]
    assert why(catalog, crash("RuntimeError: odd", frames=frames))[0].place.path == "vllm/layers/linear.py"


def test_a_pasted_command_is_no_error(catalog):
    command = "vllm serve acme --tensor-parallel-size 8 --pipeline-parallel-size 3\n"
    (found,) = why(catalog, command + vllm("ERROR", "RuntimeError: acme_mm: Error Internal"))
    assert "CUTLASS" in found.cause


def test_the_engines_own_compiled_check_is_still_placed(catalog):
    assert why(catalog, called_through("sglang/kernels"))[0].place.path.endswith(".cuh")


@pytest.mark.parametrize(
    ("message", "topic"),
    [
        ("AttributeError: Acme does not support this quantization", "does not take this quantization"),
        ("ImportError: please install acme", "A package is missing"),
        ("OSError: No space left on device", "could not be read, written or run"),
    ],
)
def test_a_failure_in_the_loader_is_not_always_the_tensors_fault(catalog, message, topic):
    log = crash(message, frames=[("model_executor/model_loader/acme.py", 1, "load")])
    assert topic in why(catalog, log)[0].cause


def test_a_short_check_is_placed_by_its_files_bare_name(catalog):
    (found,) = why(catalog, "mmf.cuh:5: GGML_ASSERT(stride_row % 2 == 0) failed")
    assert found.place.path == "src/ggml-cuda/mmf.cuh"


def test_paths_are_those_of_the_repository(catalog):
    assert why(catalog, FAILING["sglang"])[0].as_json(catalog)["path"] == "python/sglang/srt/model_loader/loader.py"
    assert why(catalog, FAILING["llama.cpp"])[0].as_json(catalog)["path"] == "src/ggml-cuda/mmvq.cu"


@pytest.mark.parametrize("phrase", ["fp8e4nv not supported", "no kernel image", "CUDA error: no kernel image"])
def test_a_short_phrase_finds_its_cause(catalog, phrase):
    assert why(catalog, phrase)[0].message


@pytest.mark.parametrize("text", ["it is not supported", "the cat sat on the mat", "KeyError: 'a'", ""])
def test_common_words_find_nothing(catalog, text):
    assert why(catalog, text) == []


def test_a_compiler_that_spoils_kernels_shows_without_any_message(catalog):
    assert [finding for finding in why(catalog, MISCOMPILED) if "13.2" in said(finding)]
    assert not [finding for finding in why(catalog, MISCOMPILED.replace("13.2", "13.3")) if "13.2" in said(finding)]


def test_a_log_is_read_as_a_deployment(catalog):
    log = start("0.30.1rc1.dev7", "H200", "/models/Qwen3-32B-FP8", tensor_parallel_size=4, kv_cache_dtype="fp8")
    log += "VLLM_USE_DEEP_GEMM=0\nWARNING It may help to set --moe-backend marlin\n"
    diagnosis = diagnose(catalog, log)
    facts, (deployment,) = diagnosis.facts, diagnosis.deployments
    assert (facts.engine, facts.arches, facts.driver) == ("vllm", ["sm90"], 580)
    assert facts.inputs == {"tensor_parallel_size": "4", "kv_cache_dtype": "fp8", "VLLM_USE_DEEP_GEMM": "false"}
    assert (deployment.release.name, deployment.model.name) == ("0.30.0", "Qwen/Qwen3-32B-FP8")


@pytest.mark.parametrize("name", HEALTHY)
def test_the_engine_shows_without_its_name(catalog, name):
    assert diagnose(catalog, HEALTHY[name]).facts.engine == catalog.engine(name).id


def test_every_wording_finds_its_own_cause(catalog):
    for cause in causes_of(catalog):
        for text in cause.message.text if not (cause.message.needs or cause.message.reasons) else ():
            found = why(catalog, text.replace("...", " x "), (cause.arches or [])[:1], cause.engine)
            assert [finding for finding in found if finding.message or cause.message.severity == "consequence"], text


def test_the_indexes_cover_every_release(catalog):
    for engine in catalog.engines.values():
        if (plan := log_plan(catalog.records, engine.id)).folders:
            index = stored_index(catalog.records, engine.id)
            assert (index.digest, index.releases) == (plan.digest, [*plan.refs(engine)]), (
                f"run gates messages {engine.id}"
            )


LINES = [line for log in (*FAILING.values(), *HEALTHY.values()) for line in log.splitlines()]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(LINES) | st.text(), st.integers(0, 300)), max_size=12))
def test_errors_come_first_in_any_mix_of_broken_lines(catalog, parts):
    severities = [finding.severity for finding in why(catalog, "\n".join(line[:end] for line, end in parts))]
    assert severities == sorted(severities)
