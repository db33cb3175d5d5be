"""`gates preflight` on the shipped catalog."""

import shlex

import pytest

SERVE = "vllm serve Qwen/Qwen3-32B-FP8"
CHAIN = "--speculative-algo EAGLE --speculative-num-steps 3 --speculative-eagle-topk 1 --speculative-num-draft-tokens 4"
MTP = "--speculative-config.method mtp --speculative-config.num_speculative_tokens 3"
VLLM_0_32 = "docker run vllm/vllm-openai:v0.32.0"
SGLANG_0_5 = "docker run lmsysorg/sglang:v0.5.23 sglang serve"
SECRET = "hunter2xyzzy"


@pytest.fixture
def preflight(run_gates, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")

    def run(command, *own, gpu="H100"):
        return run_gates("preflight", "--gpu", gpu, "--json", *own, "--", *shlex.split(command))

    return run


@pytest.mark.parametrize(
    ("command", "gpu", "status"),
    [
        (f"{SERVE} --port 8000 --max-model-len=8192 --trust-remote-code -q fp8", "H100", 0),
        ("vllm serve zai-org/GLM-5-FP8 -tp 8", "RTX 4090", 1),
        (f"{SERVE} --tensor_parallel_size 3", "H100", 1),
        (f"{SERVE} --quantization awq", "H100", 1),
        ("vllm serve Qwen/Qwen3-4B-AWQ --quantization awq --dtype half --block-size 32", "RTX 4090", 0),
        ("vllm serve Qwen/Qwen3-8B --quantization fp8", "H100", 3),
        (f"{SERVE} --some-new-flag", "H100", 3),
        (f"{SERVE} --enable-expert-parallel", "H100", 1),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -tp 8", "A100", 1),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -tp 8 --enable-expert-parallel", "A100", 0),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -dp 8 --enable-expert-parallel", "H100", 0),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -dp 8 --enable-expert-parallel", "B200", 3),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -dp 8 -ep --all2all-backend deepep_low_latency", "H100", 3),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -tp 4", "A100", 0),
        ("vllm serve Qwen/Qwen3-235B-A22B-FP8 -tp 4 -dp 2", "A100", 1),
        (f"{SERVE} -dp 3", "H100", 0),
        (f"{SERVE} -dp 0", "H100", 2),
        ("VLLM_ROCM_USE_AITER=1 VLLM_ROCM_USE_AITER_MOE=1 vllm serve Qwen/Qwen3-30B-A3B-FP8", "MI300X", 0),
        ("VLLM_ROCM_USE_AITER=1 VLLM_ROCM_USE_AITER_MOE=0 vllm serve Qwen/Qwen3-30B-A3B-FP8", "MI300X", 3),
        ("sglang serve Qwen/Qwen3-235B-A22B-FP8 --tp 8 --ep 8", "H100", 0),
        ("sglang serve Qwen/Qwen3-235B-A22B-FP8 --tp 8 --ep 2", "H100", 3),
        ("sglang serve Qwen/Qwen3-235B-A22B --tp 8 --ep 2", "H100", 0),
        ("sglang serve Qwen/Qwen3-235B-A22B --tp 4 --ep 8", "H100", 1),
        ("sglang serve mixtral-8x7b-v0-1 --tp 8 --ep 8", "H100", 0),
        ("sglang serve mixtral-8x7b-v0-1 --tp 16 --ep 16", "H100", 1),
        ("sglang serve Qwen/Qwen3-235B-A22B --tp 4 --ep 8 --moe-a2a-backend deepep", "H100", 3),
        ("vllm serve Qwen/Qwen3-235B-A22B -dp 8 -ep --all2all-backend deepep_low_latency", "H100", 3),
        ("vllm serve Qwen/Qwen3-32B -dp 8 --all2all-backend deepep_low_latency", "H100", 0),
        ("sglang serve Qwen/Qwen3-32B-FP8 --dp 2 --tensor-parallel 2", "H100", 0),
        ("sglang serve Qwen/Qwen3-32B-FP8 --dp 2 --tp 2 --nnodes 2", "H100", 1),
        ("sglang serve Qwen/Qwen3-32B-FP8 --enable-auto-tool-choice", "H100", 1),
        ("sglang serve Qwen/Qwen3-32B-FP8 --attention-backend auto", "H100", 1),
        ("sglang serve Qwen/Qwen3-32B-FP8", "GH200", 1),
        (f"{SERVE} --kv-cache-dtype FP8", "H100", 1),
        (f"{SERVE} --dtype BFloat16", "H100", 1),
        (f"{SERVE} --ep-size 2", "H100", 1),
        (f"sglang serve deepseek-r1 --tp 8 {CHAIN}", "H200", 0),
        (f"sglang serve glm-5-fp8 --tp 8 {CHAIN}", "B200", 0),
        (f"sglang serve glm-5-fp8 --tp 8 {CHAIN}", "RTX 4090", 1),
        (f"sglang serve deepseek-r1 --tp 8 {CHAIN} --pp-size 2", "H200", 3),
        (f"sglang serve deepseek-r1 --tp 8 {CHAIN} --speculative-draft-model-path a/b", "H200", 3),
        (f"sglang serve kimi-k2-instruct --tp 8 {CHAIN}", "H200", 3),
        ("sglang serve deepseek-r1 --tp 8 --speculative-algorithm NEXTN", "H200", 0),
        ("sglang serve deepseek-r1 --tp 8 --speculative-algorithm NEXTN --speculative-num-draft-tokens 4", "H200", 1),
        ("sglang serve Qwen/Qwen3-32B-FP8 --speculative-eagle-topk 4", "H100", 3),
        ("docker run mirror.example.org/rocm-team/vllm/vllm-openai Qwen/Qwen3-8B", "H100", 0),
        ("docker run lmsysorg/sglang:v1.0.1-xeon sglang serve Qwen/Qwen3-8B", "H100", 1),
        ("uv run --project envs/rocm vllm serve Qwen/Qwen3-8B", "H100", 0),
        ("docker run rocm/vllm:latest vllm serve Qwen/Qwen3-8B", "H100", 1),
        ("docker run rocm/sgl-dev:7.0.0 sglang serve Qwen/Qwen3-8B", "MI300X", 0),
        ("docker run lmsysorg/sglang:v1.0.1-rocm720-mi30x sglang serve Qwen/Qwen3-8B", "H100", 1),
        ("sglang serve meta-llama/Llama-4-Scout-17B-16E-Instruct --tp 8", "H100", 0),
        ("sglang serve meta-llama/Llama-4-Scout-17B-16E-Instruct --tp 8", "B200", 3),
        (f"""{SERVE} --speculative-config '{{"method": "ngram", "num_speculative_tokens": 4}}'""", "H100", 0),
        (f"""{SERVE} --speculative-config '{{"method": "mtp", "num_speculative_tokens": 4}}'""", "H100", 1),
        (f"{SERVE} --spec-method ngram", "H100", 1),
        (f"{SERVE} --spec-method NGRAM --spec-tokens 4", "H100", 1),
        (f"{SERVE} --spec-tokens 4", "H100", 3),
        (f"{SERVE} --spec-method eagle3 --spec-tokens 3 --spec-model a/b", "H100", 3),
        (f"{SERVE} --async-scheduling -pp 2", "H100", 0),
        (f"{VLLM_0_32} Qwen/Qwen3-8B --spec-method ngram --spec-tokens 4 --async-scheduling", "H100", 1),
        (f"{VLLM_0_32} Qwen/Qwen3-8B --spec-method ngram --spec-tokens 4 --no-async-scheduling", "H100", 0),
        (f"{VLLM_0_32} deepseek-r1 -tp 8 {MTP}", "H200", 3),
        (f"vllm serve deepseek-r1 -tp 8 {MTP}", "H200", 0),
        (f"vllm serve deepseek-v4-flash -tp 4 {MTP}", "B200", 0),
        (f"vllm serve qwen3-5-27b {MTP}", "H100", 0),
        (f"vllm serve glm-5-fp8 -tp 8 {MTP}", "B200", 0),
        (f"vllm serve glm-5-fp8 -tp 8 {MTP} -pp 2", "B200", 3),
        (f"vllm serve glm-5-nvfp4 -tp 8 {MTP}", "B200", 3),
        (f"vllm serve kimi-k2-instruct -tp 8 {MTP}", "H200", 3),
        (f"{SERVE} {MTP} --spec-model a/b", "H100", 3),
        ("vllm serve glm-5-fp8 -tp 8 --spec-method mtp", "B200", 1),
        (f"{SGLANG_0_5} deepseek-r1 --tp 8 --enable-flashinfer-allreduce-fusion", "B200", 0),
        (f"{SGLANG_0_5} Qwen/Qwen3-32B-FP8 --tp 2 --enable-flashinfer-allreduce-fusion", "B200", 3),
        ("sglang serve deepseek-r1 --tp 8 --enable-flashinfer-allreduce-fusion", "B200", 1),
        (f"VLLM_TEST_FORCE_FP8_MARLIN=1 {SERVE}", "H100", 0),
        ("docker run -e VLLM_TEST_FORCE_FP8_MARLIN=1 vllm/vllm-openai:v0.28.0 Qwen/Qwen3-32B-FP8", "H100", 3),
        (f"VLLM_BATCH_INVARIANT=1 {SERVE}", "H100", 3),
        ("docker run --gpus all vllm/vllm-openai:v0.11.0 --model Qwen/Qwen3-32B-FP8", "H100", 3),
        (f"{SERVE} --kv-cache-dtype fp9", "H100", 2),
        ("vllm serve --port 8000", "H100", 2),
        ("ls -l", "H100", 2),
        (f"{SERVE} \N{EM DASH}tensor-parallel-size 3", "H100", 2),
        (f"{SERVE} '--tensor-parallel-size 3'", "H100", 2),
        (f"{SERVE} --config", "H100", 2),
        ("sglang serve Qwen/Qwen3-32B-FP8 --tp_size 2", "H100", 1),
        ("sglang serve Qwen/Qwen3-32B-FP8 --kv-cache-dtype fp8_e4m3 --tool-call-parser qwen3_coder", "H100", 0),
        (f"{SERVE} --some-new-flag my-log-file", "H100", 3),
        (f"{SERVE} -ep --no-enable-expert-parallel -ep", "H100", 1),
        ("docker run vllm/vllm-openai Qwen/Qwen3-8B", "MI300X", 1),
        ("docker run vllm/vllm-openai-rocm Qwen/Qwen3-8B", "MI300X", 0),
        (f"'{SERVE} # -tp 3'", "H100", 0),
        (f"'# Start it.\n{SERVE} --api-key a#b \\\r\n -tp 3; echo done'", "H100", 1),
        (f"""{SERVE} --hf-overrides '{{"experts_per_token": 2}}'""", "H100", 3),
        (f"VLLM_FP8_PER_TOKEN=1 {SERVE}", "H100", 3),
        (f"{SERVE} --hf-token --tensor-parallel-size 3", "H100", 1),
        (f"{SERVE} --hf-token -tp 3", "H100", 1),
        (f"""{SERVE} -O3 -cc '{{"cudagraph_mode": "NONE"}}' --media-io-kwargs '{{"video": {{}}}}'""", "H100", 0),
        (f"""{SERVE} -cc '{{"cudagraph_mode": "NONE", "backend": "eager"}}'""", "H100", 3),
        (f"{SERVE} -cc.pass_config.fuse_allreduce_rms=true -cc.mode 3", "H100", 0),
        (f"{SERVE} -ac.backend FLASH_ATTN -sc.method ngram -sc.num_speculative_tokens 2", "H100", 0),
        (f"VLLM_ROCM_USE_AITER=1 VLLM_ROCM_USE_AITER_MHA=1 {SERVE}", "MI300X", 0),
        (f"VLLM_ROCM_USE_AITER=1 VLLM_ROCM_USE_AITER_MHA=0 {SERVE}", "MI300X", 3),
    ],
)
def test_the_exit_status(preflight, command, gpu, status):
    assert preflight(command, gpu=gpu).status == status


@pytest.mark.parametrize(
    "command",
    [
        f"{SERVE} --linear-backend triton",
        "vllm serve --trust-remote-code --port 1 Qwen/Qwen3-32B-FP8 --linear_backend=triton",
        "uv run python -m vllm.entrypoints.openai.api_server --served-model-name a b --model Qwen/Qwen3-32B-FP8"
        " --linear-backend triton",
        f"""{SERVE} --kernel-config '{{"linear_backend": "triton"}}'""",
        f"bash -c '{SERVE} --kernel-config.linear_backend triton > log'",
    ],
)
def test_an_option_takes_effect(preflight, command):
    assert preflight(command).json[0]["kernel"] == "TritonFp8BlockLinearKernel"


def test_options_in_a_file(preflight, tmp_path):
    (file := tmp_path / "serve.yaml").write_text(
        "model: Qwen/Qwen3-32B-FP8\nlinear-backend: triton\nenforce-eager: true"
    )
    assert preflight(f"vllm serve --config {shlex.quote(str(file))}").json[0]["kernel"] == "TritonFp8BlockLinearKernel"


def test_variables_come_from_the_environment_but_not_into_a_container(preflight, monkeypatch):
    monkeypatch.setenv("VLLM_USE_DEEP_GEMM", "0")
    image = "vllm/vllm-openai:v0.36.0 Qwen/Qwen3-32B-FP8"
    commands = SERVE, f"docker run {image}", f"docker run -e VLLM_USE_DEEP_GEMM=0 {image}"
    assert ["DeepGemm" in preflight(command).json[0]["kernel"] for command in commands] == [False, True, False]


def test_a_nested_backend_in_a_file(preflight, run_gates, tmp_path):
    (file := tmp_path / "extra.yml").write_text("moe_config: {backend: VANILLA}")
    ask = ("ask", "--gpu", "H100", "--engine", "tensorrt-llm", "--model", "qwen3-30b-a3b-fp8", "--json")
    read = preflight(f"trtllm-serve qwen3-30b-a3b-fp8 --config {shlex.quote(str(file))}").json
    asked, usual = (run_gates(*ask, *more).json for more in (["--input", "moe_backend=VANILLA"], []))
    assert read[1]["reason"] == asked[1]["reason"] != usual[1]["reason"]


def test_nested_options_in_a_file(preflight, tmp_path):
    (file := tmp_path / "extra.yml").write_text("kv_cache_config:\n  dtype: fp8\n  free_gpu_memory_fraction: 0.8\n")
    done = preflight(f"trtllm-serve Qwen/Qwen3-32B-FP8 --extra_llm_api_options {shlex.quote(str(file))}")
    assert (done.status, done.json[-1]["format"]) == (0, "fp8")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ("--dtype", "the command gives `--dtype` no value"),
        ("--config no.yaml", "no.yaml: No such file or directory"),
        ("--dtype $TYPE", "`--dtype` is given a variable or an output that is not known here; write it out"),
    ],
)
def test_a_careless_command_gets_its_cause(preflight, options, error):
    assert preflight(f"{SERVE} {options}").json["error"] == error


def test_an_input_replaces_the_commands_own(preflight):
    command = f"VLLM_BATCH_INVARIANT=1 {SERVE} -tp $TP"
    assert preflight(command, "--tp", "2", "--input", "VLLM_BATCH_INVARIANT=0").status == 0


def test_the_official_image_has_what_the_wheel_lacks(preflight):
    model = "unsloth/llama-3-8b-Instruct-bnb-4bit"
    assert preflight(f"docker run vllm/vllm-openai:v0.27.0 {model}").status == 0
    assert preflight(f"vllm serve {model}", "--release", "0.27.0").status == 1


@pytest.mark.parametrize(
    ("image", "server", "covered", "other"),
    [
        ("lmsysorg/sglang:v1.0.1-rocm720-mi30x", "sglang", "MI325X", "MI355X"),
        ("lmsysorg/sglang-rocm:v1.0.1-rocm720-mi35x-20261220", "sglang", "MI355X", "MI300X"),
        ("lmsysorg/sglang:glm5-mi35x", "sglang", "MI350X", "H100"),
        ("rocm/sgl-dev:v1.0.1-rocm700-mi30x", "sglang", "MI300X", "MI355X"),
        ("rocm/vllm:rocm7.13.0_gfx94X-dcgpu_ubuntu24.04", "vllm", "MI300X", "MI355X"),
        ("rocm/vllm:rocm7.13.0_gfx110X-all_ubuntu24.04", "vllm", "RX 7900 XTX", "gfx1151"),
        ("rocm/vllm:rocm7.13.0_gfx1151_ubuntu24.04", "vllm", "gfx1151", "gfx1150"),
        ("-v rocm-cache:/a --network container:cuda someone/vllm-gfx1151:latest", "vllm", "gfx1151", "MI300X"),
        ("registry.example.org:5000/team/llm:rocm7.2", "vllm", "MI300X", "H100"),
        ("llm:cuda13", "vllm", "H100", "MI300X"),
        ("nvcr.io/nvidia/vllm:26.09-py3", "vllm", "H100", "MI300X"),
    ],
)
def test_an_image_starts_only_on_the_gpus_that_it_is_built_for(preflight, image, server, covered, other):
    fits, misfits = (preflight(f"docker run {image} {server} serve Qwen/Qwen3-8B", gpu=gpu) for gpu in (covered, other))
    assert (fits.status, misfits.status) == (0, 1)
    assert misfits.json[0]["fixes"][0]["text"].startswith("The image is built")


def test_an_images_tag_names_its_cuda(preflight):
    run = "docker run vllm/vllm-openai:{} Qwen/Qwen3-8B".format
    tags = "v0.36.0", "v0.36.0-cu129", "cu129-nightly"
    assert [preflight(run(tag), "--driver", "575").status for tag in tags] == [1, 0, 0]


@pytest.mark.parametrize(
    ("command", "rejecting", "accepting"),
    [
        (f"{SERVE} --disable-log-requests", "0.32.0", "0.33.0"),
        (f"{SERVE} --mamba-cache-mode all", "0.35.0", "0.34.0"),
        ("sglang serve Qwen/Qwen3-32B-FP8 --disable-cuda-graph", "1.0.1", "0.5.23"),
        ("SGLANG_USE_CUDA_IPC_TRANSPORT=1 sglang serve Qwen/Qwen3-32B-FP8", "1.0.1", "0.5.23"),
    ],
)
def test_an_option_that_the_release_lacks_stops_it(preflight, command, rejecting, accepting):
    done = preflight(command, "--release", rejecting)
    assert (done.status, done.json[0]["verdict"]) == (1, "refused")
    assert "does not accept `" in done.json[0]["fixes"][0]["text"]
    assert preflight(command, "--release", accepting).status == 0


@pytest.mark.parametrize(
    ("options", "remedy", "kernel"),
    [
        ("--attention-backend FlashInfer", "in lower case", "flashinfer"),
        ("--dp 2 --enable-dp-attention", "`--attn-dp-size`", None),
        ("--max-model-len 4096", "leave it out", "fa3"),
        ("--stream-output --scheduler-recv-interval 10 --disable-radix", "leave it out", "fa3"),
        ("--cuda-graph-max-bs 8", "`-decode`", "fa3"),
        ("--nsa-decode-backend fa3", "`dsa`", None),
    ],
)
def test_the_rows_answer_for_the_mended_command(preflight, options, remedy, kernel):
    [item] = preflight(f"sglang serve Qwen/Qwen3-8B {options}").json
    assert (item["verdict"], item["kernel"]) == ("refused", kernel)
    assert remedy in item["fixes"][0]["text"]


def test_a_method_that_only_a_side_file_names_must_be_given(preflight, tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "llama"}')
    (tmp_path / "quantize_config.json").write_text('{"bits": 4, "group_size": 128, "desc_act": false, "sym": true}')
    assert [preflight(f"vllm serve '{tmp_path}' {more}").status for more in ("", "-q gptq")] == [1, 0]


def test_the_release_is_the_one_beside_the_program_which_is_never_run(preflight, tmp_path):
    (info := tmp_path / "lib/python3.12/site-packages/vllm-0.33.1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: vllm\nVersion: 0.33.1+cu129\n")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/vllm").write_text(f"#!/bin/sh\n: > '{tmp_path}/ran'")
    (tmp_path / "bin/vllm").chmod(0o755)
    assert [preflight(SERVE, *own).json[0]["release"] for own in ([], ["--release", "0.35"])] == ["0.33.0", "0.35.0"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "command",
    [
        f"HF_TOKEN={SECRET} VLLM_API_KEY={SECRET} {SERVE} --api-key {SECRET} --hf-token={SECRET}",
        f"{SERVE} --api-key -{SECRET} --unheard-of {SECRET}",
        f"vllm serve --api-key one {SECRET}",
        f"""{SERVE} --unheard-of '{{"hf_token": "{SECRET}", "other": "{SECRET}"}}'""",
        f"{SERVE} '--api-key {SECRET}'",
        f"nonsense --api-key {SECRET}",
        f"vllm serve https://user:{SECRET}@example.org/a/b",
    ],
)
def test_no_secret_is_printed(preflight, run_gates, command):
    for done in (preflight(command), run_gates("preflight", "--gpu", "H100", *shlex.split(command))):
        assert SECRET not in done.out + done.err


@pytest.mark.parametrize(
    ("given", "unknown"),
    [
        ("VLLM_BATCH_INVARIANT=1", {"dense", "moe", "kv"}),
        ("enable_eplb=1", {"moe"}),
        ("max_model_len=99", set()),
        ("enable_lora=false", set()),
        ("quantization=fp8", set()),
        ("quantization=moe_wna16", {"dense", "moe", "kv"}),
    ],
)
def test_ask_takes_an_option_that_is_not_modelled(run_gates, given, unknown):
    asked = ("--gpu", "H100", "--engine", "vllm", "--model", "Qwen/Qwen3-235B-A22B-FP8", "--input", given, "--json")
    assert {item["layer"] for item in run_gates("ask", *asked).json if item["mode"] == "unknown"} == unknown


def test_this_machines_gpu_does_not_answer_for_another(run_gates):
    done = run_gates("preflight", "--", "ssh", "gpu", SERVE)
    assert (done.status, "name that machine's GPU" in done.err) == (2, True)
