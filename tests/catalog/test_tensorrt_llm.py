"""TensorRT-LLM is pinned file by file, so its records must say where each was read."""

from collections import defaultdict
from pathlib import Path

import pytest

import gatetables
from gatetables.cli import main

GATES = Path(__file__).parents[2] / "gates"


def test_every_citation_has_a_full_commit_except_the_one_that_is_reported():
    gates = [gate for gate in gatetables.load(GATES).gates.values() if gate.engine == "tensorrt-llm"]
    commits = {
        (gate.id, cited.commit)
        for gate in gates
        for revision in gate.revisions
        for cited in (revision, *(revision.source.also or ()))
    }
    assert {pair for pair in commits if len(pair[1] or "") != 40} == {("tensorrt-llm/candidate-list-sm120", "none")}


def test_a_file_is_read_at_one_commit_unless_a_record_refines_the_other():
    commits = defaultdict(set)
    for gate in gatetables.load(GATES).gates.values():
        if gate.engine == "tensorrt-llm" and not gate.refines:
            for revision in gate.revisions:
                commits[revision.source.path].add(revision.commit)
                for cited in revision.source.also or ():
                    commits[cited.path].add(cited.commit)
    assert {len(found) for found in commits.values()} == {1}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (["ask", "--gpu", "T4", "--engine", "tensorrt-llm", "--format", "gptq"], "issues/1182"),
        (["ask", "--gpu", "H100", "--engine", "tensorrt-llm", "--format", "nvfp4"], "List `marlin`"),
        (["why", "RuntimeError: Scale dtype must be Int32."], "issues/17126"),
        (["why", "W4A(fp)8 kernel is unsupporte"], "Ada's came after 0.9.0"),
        (["why", "fp8 blockscale gemm only support Hopper"], "TRTLLM"),
        (["why", "FP4 Gemm not supported before Blackwell, nor GeForce Blackwell"], "0.20 or later"),
        (["why", "Unsupported data type, pre SM 80 GPUs do not support bfloat16"], "needs Ampere or newer"),
        (["why", "Assertion failed: Unsupported architecture (/src/kernels/fmhaRunner.cpp:89)"], "issues/2620"),
        (["why", 'inputs_quant_strategy = inputs_quant_config["strategy"]'], "quantizes only its weights"),
    ],
)
def test_public_reports_get_their_cause(capsys, question, answer):
    assert main([*question, "--gates", str(GATES), "--json"]) == 0
    assert answer in capsys.readouterr().out


def test_awq_on_sm120_is_only_reported_as_the_pinned_files_would_throw(run_gates):
    question = ("ask", "--gates", GATES, "--engine", "tensorrt-llm", "--format", "awq", "--method", "modelopt")
    for gpu, evidence in {"sm120": "reported", "sm90": "read"}.items():
        (answer,) = run_gates(*question, "--layer", "dense", "--gpu", gpu, "--json").json
        assert (answer["mode"], answer["evidence"]) == ("native", evidence)
