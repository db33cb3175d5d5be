"""Serving commands as people have them: in scripts, containers and Compose files."""

import json
import shlex
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gatetables
from gatetables.questions.command.shell import simple_commands
from gatetables.questions.command.words import read_words

SECRET = "hunter2xyzzy"
TWO_GPUS = {"--tensor-parallel-size": "2"}


@pytest.fixture(scope="module")
def words(catalog):
    return partial(read_words, catalog.records.commands)


def test_a_container_gets_what_is_handed_to_it(words, tmp_path):
    (file := tmp_path / "my.env").write_text("# A=0\nA=1\r\n B=1\nC\n")
    handed = ["--env-file", str(file), "-e", "B=2", "-eD", "--env=E=5"]
    read = words(["F=6", "D=4", "docker", "run", *handed, "vllm/vllm-openai", "a/b"], {"C": "3", "G": "7"})
    assert read.variables == {"A": "1", "B": "2", "C": "3", "D": "4", "E": "5"}


@pytest.mark.parametrize("mount", ["-v{}:/data:ro", "--volume={}:/data/", "--mount=type=bind,src={},dst=/data"])
def test_a_containers_paths_are_read_through_its_mounts(words, tmp_path, mount):
    (folder := tmp_path / "my models").mkdir()
    (folder / "serve.yaml").write_text("model: /data/qwen")
    read = words(
        ["docker", "run", "-v", "/else:/", mount.format(folder), "vllm/vllm-openai", "--config", "/data/serve.yaml"]
    )
    assert read.model == str(folder / "qwen")


@given(
    st.permutations(
        ["--port 1", "--enforce-eager", f"--api-key {SECRET}", "-tp=2", "--model a/b", "--lora-modules x y"]
    )
)
def test_the_order_of_options_changes_nothing(words, options):
    read = words(["vllm", "serve", *" ".join(options).split()])
    assert (read.model, read.options["--tensor-parallel-size"]) == ("a/b", "2")
    assert SECRET not in json.dumps(vars(read))


@pytest.mark.parametrize(
    ("command", "engine"),
    [
        ("python3 -m sglang.launch_server --model-path a/b --tp 2", "sglang"),
        ("docker run --name llama-server -m 8g ghcr.io/ggml-org/llama.cpp:server-cuda -m a/b", "llama-cpp"),
        ("trtllm-serve a/b --tp_size 2", "tensorrt-llm"),
        ("llama serve -hf a/b", "llama-cpp"),
        ("./build/bin/llama-server -m a/b -c 4096", "llama-cpp"),
    ],
)
def test_each_engines_command(words, command, engine):
    assert (words(command.split()).engine, words(command.split()).model) == (engine, "a/b")


@pytest.mark.parametrize(
    ("command", "model"),
    [
        ("vllm serve a/b --revision refs/pr/1", "hf.co/a/b/tree/refs%2Fpr%2F1"),
        ("sglang serve --model-path a/b --revision main", "a/b"),
        ("vllm serve /models/b --revision v2", "/models/b"),
    ],
)
def test_a_revision_belongs_to_the_model(words, command, model):
    assert (words(command.split()).model, words(command.split()).options) == (model, {})


@pytest.mark.parametrize(
    "text",
    [
        "#!/bin/sh\nset -e\n# Starts `vllm`\nvllm serve a/b -tp 2\ncurl -X POST --data x host",
        'M=a/b; N=2\nvllm serve "$M" -tp ${N}',
        'MORE="-tp 2"; vllm serve a/b $MORE ${LESS:-}',
        "vllm serve a/b -tp ${TP:-2}",
        'if [ -z "$N" ]; then N=2; fi; vllm serve a/b -tp $N',
        "vllm serve a/b >log 2>&1 -tp 2&",
        "vllm serve a/b --api-key <your-key> -tp 2 | tee log",
        "vllm serve a/b \\ # the model\n  `# the GPUs` \\\n  # -tp 4 \\\n  -tp 2",
        "vllm serve a/b `\r\n  -tp 2",
        "vllm serve a/b\n  -tp 2",
        "!vllm serve a/b -tp 2",
        'MORE=-tp; MORE+=" 2"; vllm serve a/b $MORE',
        'M=a/b\nargs=(\n  "$M"  # the model\n  -tp\n  2\n)\nvllm serve "${args[@]}"',
        'declare -a args=(-tp 4); args=(); if true; then args+=("-tp 2"); fi; vllm serve a/b ${args[*]}',
        'run=(vllm serve); none=(); run+=(a/b "${none[@]}"); exec "${run[@]}" -tp 2',
        'M=a/b; ssh -tp 22 -o BatchMode=yes me@gpu "cd /; N=2; vllm serve $M -tp \\$N > log &"',
        "ssh gpu -i key -- vllm serve a/b '-tp 2'",
        'HERE="$(cd "$(dirname "${0}")" && echo \'"\')"; vllm serve a/b -tp 2',
        "N=$(( (1 << BITS) + 1 )); X=$(\n  # it's (one\n  cat <<END\nit's\nEND\n); vllm serve a/b -tp 2",
        "IFS=$'\\''; read -r x <<< \"it's\"; vllm serve a/b -tp 2",
        "cat <<-'END' >&2\n\tit's like: vllm serve c/d\n\tEND\nvllm serve a/b -tp 2",
        'vllm serve a/b -tp 2 &\npython3 - <<PY\nprint(f"{x}", \'"\')\nPY\necho stop vllm serve; pkill -f vllm serve',
        "N=2; bash <<END\nM=a/b\nvllm serve \\$M \\\n -tp $N\nEND",
        "N=4; cat > run.sh <<'END'\nvllm serve a/b -tp ${N:-2}\nEND\nsh run.sh",
        "ssh gpu <<END\nvllm serve a/b -tp 2\nEND",
        'M=${M:-"a/b"}; K=2; N="${N:-"${L:-$K}"}"; vllm serve $M -tp "$N"',
        ': "${M:=a/b}"; N=2; vllm serve $M ${N:+-tp "$N"} ${Q:+-q $Q}',
        'more=(-tp 2); vllm serve a/b ${more[@]+"${more[@]}"}',
        'serve() { local M=a/b; readonly N=2; if vllm serve "$M" -tp $N; then :; fi; }',
        'RUN="vllm serve \'a/b\'"; RUN+=" -tp 2"; eval "$RUN &"',
        "N=2; cat >./a.yml <<END\nmodel: a/b\nEND\ntee -a a.yml <<END\ntensor-parallel-size: $N\nEND\n"
        "vllm serve --config a.yml",
        "S=$(( A ? B : C ))\ncat <<END >a.yml\napi-key: [$S, ${L%, }]\nEND\nvllm serve a/b -tp 2 --config a.yml",
        'CMD ["vllm", "serve", "a/b", "-tp", "2"]',
        'FROM vllm/vllm-openai\nCMD ["c/d"]\nCMD ["a/b", \\\n  # the GPUs\n  "-tp", "2"]',
        'FROM python\r\nENTRYPOINT ["vllm", "serve"]\r\nCMD ["a/b", "-tp", "2"]\r\n',
        'FROM vllm/vllm-openai\nENV N 2\nENTRYPOINT exec vllm serve a/b -tp $N\nCMD ["-tp", "4"]',
        "FROM vllm/vllm-openai\nENTRYPOINT []\nRUN <<END\nfrom a import b # it's\nEND\nCMD vllm serve a/b -tp 2",
        'FROM x AS one\nCMD ["-tp", "4"]\nFROM one\nENTRYPOINT ["vllm", "serve", "a/b", "-tp", "2"]',
        "kubectl run llm --image=vllm/vllm-openai --env=A=1 --restart Never -- a/b -tp 2",
        "kubectl run llm --image lmsysorg/sglang --command -- sglang serve a/b --tp 2",
        "kubectl exec -it llm -- vllm serve a/b -tp 2",
        "echo 'vllm serve c/d'; sudo bash -ec 'cd / && vllm serve a/b -tp 2'",
        "docker pull vllm/vllm-openai && docker run --entrypoint vllm vllm/vllm-openai serve a/b -tp 2",
        "docker run -e N=2 --entrypoint bash vllm/vllm-openai -c 'vllm serve a/b -tp $N'",
    ],
)
def test_a_script_is_read_as_a_shell_reads_it(words, text):
    assert (words([text]).model, words([text]).options) == ("a/b", TWO_GPUS)


@pytest.mark.parametrize(
    ("script", "size"),
    [
        ('if [ "$A" = yes ]; then N=2; else N=4; fi', "2"),
        ('if [[ $A == n* ]]; then N=2; elif [[ -n $A && "$K" -gt 4 ]]; then N=8; else N=4; fi', "8"),
        ('if [ "$UNSET" = true ]; then\n  if true; then N=2; else N=4; fi\nfi', "1"),
        ('if [ -z "$A" ] ||\n  ! test "$K" -lt 8; then N=2; else N=4; fi', "2"),
        ('if [ -f x ] && [ "$A" != yes ]; then N=2; fi', "1"),
        ("[[ -n $UNSET ]] && N=2 || N=4", "4"),
        ('[ "$K" -eq 8 -o -f x ] || { N=2; N=4; }', "1"),
        ('function f { [ "$A" ] && N=2; }; [ "$UNSET" ] && N=4', "2"),
        ("if false; then vllm serve c/d; fi", "1"),
        # These cannot be told, so each branch is read.
        ('if [ "$1" = big ]; then N=2; fi', "2"),
        ('if [ "$(hostname)" = a ]; then N=2; else N=4; fi', "4"),
        ('read -r B; if [ -n "$B" ]; then N=2; fi', "2"),
        ("if [[ ( $A == no ) || $K < 9 ]]; then N=2; fi", "2"),
    ],
)
def test_a_branch_is_read_unless_its_condition_is_known_to_fail(words, script, size):
    read = words([f"N=1; K=8\n{script}\nvllm serve a/b -tp $N"], {"A": "yes"})
    assert read.options == {"--tensor-parallel-size": size}


@given(st.lists(st.text("ab $'\"\\#;|&<>(){}=-"), max_size=4))
def test_quoted_words_come_back_as_they_were(given):
    assert [each.words for each in simple_commands(shlex.join(["run", *given]), {"a": "1"})] == [["run", *given]]


def test_a_variable_may_stand_for_an_option_which_outranks_it(words):
    read = words(["LLAMA_ARG_MODEL=a.gguf LLAMA_ARG_UBATCH=1 LLAMA_ARG_FLASH_ATTN=off llama-server -fa on"])
    assert (read.model, read.options, read.variables) == ("a.gguf", {"--ubatch-size": "1", "--flash-attn": "on"}, {})


def test_another_machine_has_none_of_this_ones_variables_or_packages(words):
    read = words(["export B=2; C=3 ssh gpu 'export D=4; E=5 vllm serve a/b'"], {"A": "1"})
    assert (read.variables, read.program, read.is_remote) == ({"D": "4", "E": "5"}, None, True)


def test_an_image_has_the_variables_of_its_own_stages(words):
    stages = 'FROM x AS a\nARG A=1\nENV B=$A C="3 4"\nFROM x\nENV D=5\nFROM a\nENV E=$C\nCMD vllm serve a/b'
    assert words([stages], {"F": "6"}).variables == {"B": "1", "C": "3 4", "E": "3 4"}


def test_only_exported_variables_reach_the_engine(words):
    read = words(["A=1; B=2; export B C=3; D=4; unset E; F=6 vllm serve a/b; export G=7"], {"D": "0", "E": "5"})
    assert read.variables == {"B": "2", "C": "3", "D": "4", "E": "", "F": "6"}


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("vllm serve a/b --port 1 $MORE", "has no value here"),
        ("vllm serve a/b tensor-parallel-size 2", "belongs to no option"),
        ("vllm serve a/b --enforce-eager true", "`--enforce-eager` takes no value"),
        ("vllm serve a/b & vllm serve c/d", "starts 2 servers"),
        ("vllm serve 'a/b", "never closed"),
        ("for M in a/b c/d; do vllm serve $M; done", r"`\$M` may stand for"),
        ('if [ "$ROLE" = head ]; then vllm serve a/b; fi', "whose condition fails"),
        ('cd /\nvllm serve "$(ls "a)"', 'line 2 of the command has a " that is never closed'),
        ("vllm serve " + "${A:-" * 40 + "}" * 40, "nests more than 32"),
        ('vllm serve a/b "${args[@]}"', "args` may stand for"),
        ('args=(-tp 2); args[1]=4; vllm serve a/b "${args[@]}"', "args` may stand for"),
        ("a=(x); " + 'a+=("${a[@]}"); ' * 40, "at most 1,048,576 characters"),
        ("CMD ['vllm', 'serve', 'a/b']", "no JSON list"),
        ('FROM vllm/vllm-openai\nCMD ["vllm", "serve", "a/b"]', "replace the entrypoint"),
        ("docker run vllm/vllm-openai vllm serve a/b", "replace the entrypoint"),
        ("docker run vllm/vllm-openai bash -c 'vllm serve a/b'", "would take `bash`"),
        ("kubectl run a --image vllm/vllm-openai -- vllm serve a/b", "replace the entrypoint"),
        ("FROM python\nCMD vllm serve a/b\nFROM nginx", "give a command that starts a server"),
        ("docker run vllm/vllm-openai-cpu a/b", "give a command that starts a server"),
    ],
)
def test_no_word_is_passed_over_in_silence(words, text, error):
    with pytest.raises(gatetables.UsageError, match=error):
        words([text])


@pytest.mark.parametrize(
    "text",
    [
        "uvx vllm@0.30.0 serve a/b",
        'ARG TAG=0.30.0\nFROM --platform=linux/amd64 vllm/vllm-openai:$TAG\nCMD ["a/b"]',
        'ARG V=0.30.0\nFROM vllm/vllm-openai:v0.36.0\nARG V\nRUN pip install "vllm==${V}"\nCMD ["a/b"]',
        "# was vllm==0.11.0\nV=0.30.0\nuv run --with vllm==$V vllm serve a/b",
        "pip install 'vllm[audio]==0.30.0' && vllm serve a/b",
        "docker run vllm/vllm-openai:0.30.0@sha256:abcd a/b",
        "docker run rocm/vllm:rocm7.0.0_vllm_0.30.0_20261210 vllm serve a/b",
        "apptainer run --nv docker://vllm/vllm-openai:0.30.0 a/b",
    ],
)
def test_a_command_can_state_its_release(words, text):
    assert words([text]).version == "0.30.0"


COMPOSE = """
x-shared: &shared
  image: vllm/vllm-openai:${TAG}
  env_file: [serve.env, {path: absent.env, required: false}]
services:
  web: {image: nginx}
  large:
    <<: *shared
    environment: {B: 0, C: }
    volumes: ["./models:/models:ro"]
    command: >
      --model /models/large
      -tp ${TP:-2}
  small:
    <<: *shared
    entrypoint: [sh, -c]
    environment: [N=2]
    command: ["vllm serve a/b -tp $$N"]
"""


@pytest.fixture
def compose(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"compose.yaml": COMPOSE, ".env": 'TAG="v0.30.0" # tried', "serve.env": "A=1\nB=1"}.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_service_is_read_from_its_compose_file(words, compose):
    large = words([f"docker compose -f '{compose}/compose.yaml' up -d large"], {"C": "3", "D": "4"})
    assert (large.model, large.version, large.options) == (str(compose / "models/large"), "v0.30.0", TWO_GPUS)
    assert large.variables == {"A": "1", "B": "0", "C": "3"}
    assert words(["docker-compose up small"]).options == TWO_GPUS


def test_a_replaced_entrypoint_lets_the_command_name_the_program(words, compose):
    service = "{image: vllm/vllm-openai, entrypoint: [], command: vllm serve a/b}"
    (compose / "compose.yaml").write_text(f"services:\n  a: {service}")
    asked = (
        "docker compose up",
        "docker run --entrypoint '' vllm/vllm-openai vllm serve a/b",
        "kubectl run a --image vllm/vllm-openai --command -- vllm serve a/b",
    )
    assert {words([command]).model for command in asked} == {"a/b"}


def test_an_override_file_counts(words, compose):
    (compose / "compose.override.yaml").write_text("services: {large: {command: [c/d, -tp, 2], environment: [A=5]}}")
    read = words(["docker compose up large"])
    assert (read.model, read.options, read.variables) == ("c/d", TWO_GPUS, {"A": "5", "B": "0", "C": ""})


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (COMPOSE, "starts 2 servers"),
        ("services: {a: {volumes: 1}}", "compose.yaml: services.a: Expected `array`"),
        ("services: {a: {command: a 'b}}", "compose.yaml: services.a: No closing quotation"),
        ("services: {a: {image: vllm/vllm-openai, command: vllm serve a/b}}", "replace the entrypoint"),
        ("services: {a: {extends: b}}", "extends is not read"),
        ("services:\n\ta: {}", r"compose.yaml:2: not valid YAML \(found character '.t'"),
        (f"services: *{SECRET}", r"\(found undefined alias\)"),
    ],
)
def test_a_compose_file_that_cannot_be_followed_gets_its_cause(words, compose, text, error):
    (compose / "compose.yaml").write_text(text)
    with pytest.raises(gatetables.UsageError, match=error):
        words(["docker compose up"])


def test_a_service_with_a_profile_starts_only_when_asked_for(words, compose):
    (compose / "compose.override.yaml").write_text("services: {large: {profiles: [big]}, small: {profiles: [tiny]}}")
    asked = ("docker compose --profile tiny up", "COMPOSE_PROFILES=x,tiny docker compose up", "docker compose up small")
    assert {words([command]).model for command in asked} == {"a/b"}


MANIFESTS = """
kind: ConfigMap
metadata: {name: settings}
data: {A: "1", GPUS: "2"}
---
kind: Service
spec: {ports: [{port: 80}]}
---
kind: Deployment
spec:
  template:
    spec:
      volumes: [{name: weights, hostPath: {path: /data}}, {name: shm, emptyDir: {}}]
      initContainers: [{image: vllm/vllm-openai, command: [ls]}]
      containers:
        - {image: nginx}
        - image: vllm/vllm-openai:v0.30.0
          args: [/models/qwen, -tp, $(N)]
          envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: hub}}]
          env:
            - {name: N, valueFrom: {configMapKeyRef: {name: settings, key: GPUS}}}
            - {name: A, value: $(A)$$(A)}
            - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          volumeMounts: [{name: weights, mountPath: /models, subPath: llm}, {name: shm, mountPath: /dev/shm}]
"""
LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.fixture
def applied(words, tmp_path):
    def read(text):
        (file := tmp_path / "llm.yaml").write_text(text)
        return words(["kubectl", "-n", "prod", "apply", "-f", str(file)], {"OUTSIDE": "1"})

    return read


def test_a_container_is_read_from_its_manifest(applied):
    read = applied(MANIFESTS)
    assert (read.model, read.version, read.options) == ("/data/llm/qwen", "v0.30.0", TWO_GPUS)
    assert read.variables == {"A": "1$(A)", "GPUS": "2", "N": "2", "POD": "$POD"}


def test_a_pods_shell_script_is_followed(applied):
    container = {"image": "my/own", "command": ["sh", "-c"], "args": ["vllm serve a/b -tp $N"]}
    pod = {"containers": [container | {"env": [{"name": "N", "value": "2"}]}]}
    assert applied(json.dumps({"kind": "Pod", "spec": pod})).options == TWO_GPUS


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (MANIFESTS.replace("kind: ConfigMap", "kind: Other"), "llm.yaml: the ConfigMap `settings` may set"),
        (MANIFESTS.replace("$(N)", "2"), "llm.yaml: Expected `str`, got `int`"),
        (f"{MANIFESTS}---{MANIFESTS}", "starts 2 servers"),
        (MANIFESTS.replace("$(A)$$(A)}", "x}" + "\n            - {name: A, value: $(A)$(A)}" * 40), "characters"),
        ("kind: Service", "give a command that starts a server"),
        (LAUGHS, "more than 100,000 values"),
    ],
    ids=["a missing ConfigMap", "a number", "two servers", "doubling variables", "no pod", "doubling aliases"],
)
def test_a_manifest_that_cannot_be_followed_gets_its_cause(applied, text, error):
    with pytest.raises(gatetables.UsageError, match=error):
        applied(text)


def test_the_releases_that_a_command_names_exist(catalog):
    for engine, command in catalog.records.commands.items():
        named = {*command.read_until.values(), *(end for e in command.rejected for end in (e.since, e.until) if end)}
        assert named <= {*catalog.engine(engine).release_names}
