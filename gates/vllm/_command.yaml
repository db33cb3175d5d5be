starts: [vllm serve, vllm.entrypoints.openai.api_server, vllm.entrypoints.cli.main serve]
images: ["*vllm/vllm-openai", "*vllm/vllm-openai[:@]*", "*vllm/vllm-openai-rocm*"]   # not those for CPUs or TPUs
image_has_entrypoint: true
cuda_image_has: [bitsandbytes_installed]   # up to 0.27.0, the last release that reads it
model: [--model]
revision: --revision
config_file: --config
aliases:
  -tp: --tensor-parallel-size
  -pp: --pipeline-parallel-size
  -dp: --data-parallel-size
  -dcp: --decode-context-parallel-size
  -ep: --enable-expert-parallel
  -q: --quantization
  -n: --nnodes
  -r: --node-rank
  -sc: --speculative-config
  -cc: --compilation-config
  -ac: --attention-config
  --attention-config.backend: --attention-backend
  --kernel-config.moe-backend: --moe-backend
  --kernel-config.linear-backend: --linear-backend
  --tensor-parallel: --tensor-parallel-size
  --pipeline-parallel: --pipeline-parallel-size
  --gpu-memory: --gpu-memory-utilization
  --max-model: --max-model-len
  --served-model: --served-model-name
  -O: --optimization-level
  --spec-method: --speculative-config.method
  --spec-tokens: --speculative-config.num-speculative-tokens
switches:
  [--enable-*, --disable-*, --no-*, --skip-*, --trust-*, --enforce-eager, --language-model-only, --async-scheduling,
  --allow-credentials, --allow-deprecated-quantization, --headless, --calculate-kv-scales, --numa-bind, --grpc,
  --aggregate-engine-logging, --fully-sharded-loras, --interleave-mm-strings]
harmless:
  # The server, the prompt and sampling.
  [--host, --port, --uds, --grpc*, --ssl-*, --enable-ssl-refresh, --root-path, --middleware, --allow-credentials,
  --allowed-*, --headless, --h11-*, --sse-*, --api-server-count, --served-model-name, --response-role, --trust-*, --seed,
  --tokenizer*, --skip-tokenizer-init, --renderer-num-workers, "*chat-template*", --tool-*, --enable-auto-tool-choice,
  --exclude-tools-*, --reasoning-*, "*generation-config*", --structured-outputs-config*,
  --logits-processors, --max-logprobs, --logprobs-mode, --return-tokens-as-token-ids, "*enable-prompt-*",
  --enable-force-include-usage, --enable-request-id-headers, --disable-fastapi-docs, --enable-offline-docs,
  --enable-tokenizer-info-endpoint, --enable-server-load-tracking, --fingerprint-*, --stream-interval, --shutdown-timeout,
  # Logs and metrics.
  "*-log-*", "*-log", "*-logging*", --otlp-traces-endpoint, --collect-detailed-traces, "*-metrics*", --profiler-config,
  --kv-events-config, "*use-tqdm-on-load",
  # Memory and scheduling.
  --max-model-len, --max-num-*, --max-long-partial-prefills, --gpu-memory-util*,
  --device-memory-utilization, --kv-cache-memory*, --num-gpu-blocks-override, --cpu-offload-gb,
  --scheduling-policy, --disable-async-scheduling, "*able-chunked-prefill", "*able-prefix-caching", --prefix-cache-*,
  --disable-chunked-mm-input, --encoder-cache-size, --scheduler-reserve-full-isl, --enable-cumem-allocator,
  --prefill-schedule-interval, --watermark,
  --prefix-caching-hash-algo, --long-prefill-token-threshold, --performance-mode, --enable-sleep-mode,
  --mamba-*cache-dtype, --mamba-cache-mode, --hf-overrides.rope-*, --hf-overrides.max-position-embeddings,
  # Graphs and compilation.
  --enforce-eager, "*cudagraph-capture-size*", "-O[0-3]", --optimization-level, "*able-flashinfer-autotune",
  --compilation-config.cudagraph-*, --compilation-config.cache-dir, --compilation-config.mode,
  --compilation-config.custom-ops, --compilation-config.pass-config, --compilation-config.compile-*,
  --compilation-config.use-inductor-graph-partition,
  # Processes and machines.
  --disable-custom-all-reduce, --distributed-*, --master-*, --nnodes, --node-rank, --numa-bind*,
  --decode-context-parallel-size=1, --max-parallel-loading-workers, --all2all-backend=allgather_reducescatter,
  --data-parallel-size-local, --data-parallel-address, --data-parallel-rpc-port, --data-parallel-start-rank,
  # Loading.
  --download-dir, --code-revision, --ignore-patterns, --load-format=auto, --load-format=*safetensors,
  --load-format=runai_streamer, --load-format=instanttensor, --load-format=dummy, --safetensors-*, --enable-ep-weight-filter,
  --model-loader-extra-config, --config-format=auto, --config-format=hf, --model-impl=auto, --model-impl=vllm,
  --runner=auto, --runner=generate,
  # Images, as long as some are allowed.
  --mm-processor-*, --mm-shm-*, --mm-encoder-tp-mode, --media-io-kwargs, --skip-mm-profiling, --interleave-mm-strings,
  "--limit-mm-per-prompt.image=[1-9]*", --limit-mm-per-prompt.video, --limit-mm-per-prompt.audio,
  # Settings that do nothing without `--enable-lora` or a draft model.
  --no-enable-lora, --disable-lora, --lora-*, --max-lora*, --max-cpu-loras, --fully-sharded-loras, "*.prompt-lookup-*",
  VLLM_BATCH_INVARIANT=0, VLLM_USE_FLASHINFER_SAMPLER, VLLM_DEEP_GEMM_WARMUP, VLLM_MARLIN_USE_ATOMIC_ADD,
  VLLM_ROCM_USE_AITER_RMSNORM, VLLM_ROCM_USE_AITER_CUSTOM_AR, VLLM_ROCM_USE_AITER_TRITON_ROPE,
  # Variables at their defaults.
  "VLLM_ROCM_USE_AITER_LINEAR=[1Tt]*", "VLLM_ROCM_USE_AITER_M[HL]A=[1Tt]*", "VLLM_ROCM_USE_AITER_TRITON_GEMM=[1Tt]*",
  "VLLM_ROCM_USE_SKINNY_GEMM=[1Tt]*", "VLLM_ROCM_USE_AITER_UNIFIED_ATTENTION=[0Ff]*",
  "VLLM_ROCM_USE_AITER_FUSION_SHARED_EXPERTS=[0Ff]*", "VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT=[0Ff]*",
  VLLM_BLOCKSCALE_FP8_GEMM_FLASHINFER=1, VLLM_MLA_DISABLE=0,
  VLLM_ATTENTION_BACKEND]  # which no covered release reads
affects:
  moe:
    [--data-parallel-*, --all2all-*, --enable-eplb, --eplb-config*, --enable-dbo, --expert-placement-strategy,
    --enable-lora, VLLM_*_MOE*, VLLM_MOE_*, VLLM_MXFP4_USE_MARLIN]
  kv:
    [--attention-config*, --decode-context-parallel-size, --disable-sliding-window, --kv-transfer-config*,
    --kv-cache-dtype-skip-layers, --kv-offloading-*, --calculate-kv-scales, --limit-mm-per-prompt*, --disable-cascade-attn,
    "--*disable-hybrid-kv-cache-manager", --mm-encoder-attn-backend, --mamba-backend, VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT,
    --speculative-config, --spec-model, VLLM_MLA_DISABLE, VLLM_KV_CACHE_LAYOUT,
    VLLM_ROCM_USE_AITER_MHA, VLLM_ROCM_USE_AITER_MLA, VLLM_ROCM_USE_AITER_*ATT*]
rejected:
  - options:
      [--swap-space, --guided-decoding-*, --max-seq-len-to-capture, --cuda-graph-sizes, --rope-scaling, --rope-theta,
      --task, --enable-reasoning, --num-scheduler-steps, --use-v2-block-manager, --disable-frontend-multiprocessing,
      --disable-mm-preprocessor-cache, --tp, --tp-size, --model-path, --context-length, --mem-fraction-static,
      "VLLM_USE_DEEP_GEMM=[TtFf]*"]   # it is read as a number
  - options: [--ep-size, --dp-size, --enable-dp-attention]   # SGLang's
  - options: ["--dtype=*[A-Z]*", "--kv-cache-dtype=*[A-Z]*", "--speculative-config.method=*[A-MO-Z]*"]   # null is `None`
    remedy: write the value in lower case
  # From 0.33.0, each `--enable-x` also has a `--disable-x`.
  - until: 0.32.0
    options:
      [--disable-log-requests, --disable-prefix-caching, --disable-chunked-prefill, --disable-flashinfer-autotune,
      --disable-lora]
  - {until: 0.25.0, options: [--max-num-scheduled-tokens]}
  - {until: 0.30.0, options: [--log-level, --logging-config, --device-memory-utilization]}
  - {since: 0.27.0, options: [--max-num-partial-prefills, --max-long-partial-prefills]}
  - {since: 0.28.0, options: [--calculate-kv-scales, --override-attention-dtype]}
  - {since: 0.35.0, options: [--mamba-cache-mode, "--*disable-cascade-attn", --log-config-file]}
read_until:
  VLLM_USE_FLASHINFER_MOE_*FP*: 0.23.0
  VLLM_FLASHINFER_MOE_BACKEND: 0.23.0
  VLLM_MXFP4_USE_MARLIN: 0.23.0
  VLLM_NVFP4_GEMM_BACKEND: 0.23.0
  VLLM_USE_FBGEMM: 0.23.0
  VLLM_USE_NVFP4_CT_EMULATIONS: 0.23.0
  VLLM_ROCM_USE_AITER_PAGED_ATTN: 0.25.0
  VLLM_TEST_FORCE_FP8_MARLIN: 0.28.0
  VLLM_ROCM_USE_AITER_FP4_ASM_GEMM: 0.32.0
variables:
  [VLLM_BATCH_INVARIANT, VLLM_MLA_DISABLE, VLLM_KV_CACHE_LAYOUT, VLLM_STRICT_QUANT_SCHEME,
  VLLM_USE_FLASHINFER_*, VLLM_FLASHINFER_MOE_BACKEND, VLLM_HAS_FLASHINFER_CUBIN, VLLM_*DEEP_GEMM*, VLLM_*MARLIN*,
  VLLM_HUMMING_*, VLLM_B12X_*, VLLM_BLOCKSCALE_*, VLLM_FP8_*, VLLM_MXFP*, VLLM_*NVFP4_*, VLLM_USE_FBGEMM,
  VLLM_USE_TRITON_AWQ, VLLM_USE_HW_AGNOSTIC, VLLM_ENABLE_HPC_OPS, VLLM_ENABLE_CUDA_COMPATIBILITY, VLLM_ROCM_USE_*,
  VLLM_ROCM_SHUFFLE_KV_CACHE_LAYOUT]
