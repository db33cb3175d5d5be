starts: [sglang serve, sglang.launch_server]
images: ["*lmsysorg/sglang*"]
model: [--model-path, --model]
revision: --revision
config_file: --config
aliases:
  --tp: --tensor-parallel-size
  --tensor-parallel: --tensor-parallel-size
  --tp-size: --tensor-parallel-size
  --dp: --dp-size
  --data-parallel-size: --dp-size
  --pipeline-parallel-size: --pp-size
  --ep: --ep-size
  --expert-parallel-size: --ep-size
  --mem-frac: --mem-fraction-static
  --mem-fraction: --mem-fraction-static
  --context-len: --context-length
  --served-model: --served-model-name
  --speculative-algo: --speculative-algorithm
  --trust-remote: --trust-remote-code
  --disable-overlap: --disable-overlap-schedule
  --disable-radix: --disable-radix-cache
underscores: false
switches:
  [--enable-*, --disable-*, --skip-*, --trust-*, --log-requests, --allow-auto-truncate, --sleep-on-idle,
  --incremental-streaming-output, --pre-warm-nccl]
harmless:
  [--host, --port, --nccl-port, --ssl-*, --fastapi-root-path, --served-model-name, --trust-remote-code, --random-seed,
  --download-dir, --tokenizer-*, --skip-tokenizer-init, "*chat-template*", --tool-*, --reasoning-parser,
  --grammar-backend, --sampling-*, --log-*, --decode-log-interval, "*-metrics", --enable-cache-report, --stream-interval,
  --stream-response-*, --allow-auto-truncate, --sleep-on-idle, --skip-server-warmup, "*watchdog-timeout", --context-length,
  --mem-fraction-static, --max-running-requests, --max-queued-requests, --max-total-tokens, --max-prefill-tokens,
  --chunked-prefill-size, --schedule-*, --disable-radix-cache, --disable-overlap-schedule, --cpu-offload-gb,
  --disable-cuda-graph*, --cuda-graph-max-bs*, --cuda-graph-bs*, --disable-custom-all-reduce, --enable-p2p-check,
  --disable-flashinfer-autotune, --dist-*, --node-rank, --base-gpu-id, --gpu-id-step,
  --load-format=auto, --load-format=safetensors, --load-format=dummy, --model-loader-extra-config,
  --weight-loader-*, --weight-version, --enable-memory-saver, --disable-decode-cuda-graph, --disable-prefill-cuda-graph,
  --max-mamba-cache-size, --mamba-full-memory-ratio, --swa-full-tokens-ratio, --num-continuous-decode-steps,
  --radix-eviction-policy, --enable-priority-scheduling, --prefill-max-requests, --constrained-json-*,
  --preferred-sampling-params, --completion-template, --enable-custom-logit-processor, --enable-tokenizer-batch-encode,
  --incremental-streaming-output, --enable-request-time-stats-logging, --show-time-cost, --crash-dump-folder,
  --enable-trace, --otlp-*, --warmups, --allowed-*, --limit-mm-data-per-request, --mm-process-config, --numa-node,
  --moe-a2a-backend=none, --scheduler-recv-interval, --enable-prefill-delayer, --prefill-delayer-*, --retraction-policy,
  --detokenizer-worker-num, --enable-dynamic-batch-tokenizer, --dynamic-batch-tokenizer-*, --file-storage-path,
  --enable-metrics-for-all-schedulers, --bucket-*, "*-tokens-buckets", --extra-metric-labels, --uvicorn-access-log-*,
  --gc-threshold, --gc-warning-threshold-secs, --enable-symm-mem, --enable-nccl-nvls, --pre-warm-nccl,
  --enable-aiter-allreduce-fusion,
  SGLANG_ENABLE_FLASHINFER_GEMM]  # which no covered release reads
affects:
  moe: [--deepep-*, --enable-eplb, --eplb-*, --flashinfer-mxfp4-moe-precision]
  kv: [--page-size, "*-attention-backend", --dsa-*, --nsa-*, --dsv4-*, --enable-hierarchical-cache, --hicache-*,
    --speculative-*, --mamba-*, --linear-attn-*, --enable-multi-layer-eagle]
rejected:
  - {options: [--cuda-graph-max-bs, --cuda-graph-bs], remedy: add `-decode` or `-prefill` to its name}
  - {options: [--pp], remedy: write `--pp-size`}
  - {options: [--nsa-prefill-backend, --nsa-decode-backend], remedy: write `dsa` in place of `nsa`}
  - {options: [--mamba-scheduler-strategy], remedy: write `--mamba-radix-cache-strategy`}
  - options:
      [--stream-output, --collect-tokens-histogram, --enable-nan-detection, --prefill-round-robin-balance,
      --torchao-config, "--*able-piecewise-cuda-graph", --piecewise-cuda-graph-max-tokens,
      --enable-nsa-prefill-context-parallel, --nsa-prefill-cp-mode]
  # These are vLLM's.
  - options:
      [--max-model-len, --gpu-memory-utilization, --max-num-seqs, --max-num-batched-tokens, --enable-auto-tool-choice,
      --enable-expert-parallel, --enforce-eager, --enable-prefix-caching, --enable-chunked-prefill, --block-size,
      --limit-mm-per-prompt, --swap-space, --seed]
  - options:
      [--enable-ep-moe, --enable-deepep-moe, --enable-flashinfer-mla, --enable-flashinfer-cutlass-moe,
      --attention-backend=auto, --quantization=auto]
  - options: ["--*_*"]
    remedy: write it with hyphens
  - options:
      ["--dtype=*[A-Z]*", "--kv-cache-dtype=*[A-Z-]*", "--quantization=*[A-Z]*", "--attention-backend=*[A-Z-]*",
      "--moe-runner-backend=*[A-Z-]*", "--fp[48]-gemm-backend=*[A-Z-]*"]
    remedy: write the value as `--help` lists it, in lower case
  - since: 1.0.1
    options: [--enable-dp-attention]
    remedy: write `--attn-dp-size` in place of it and `--dp-size`
  - since: 1.0.1
    options: [--disable-cuda-graph]
    remedy: write `--disable-decode-cuda-graph --disable-prefill-cuda-graph`
  - since: 1.0.1
    options: [SGL_ENABLE_JIT_DEEPGEMM, SGL_JIT_DEEPGEMM_PRECOMPILE, SGL_DG_CACHE_DIR, SGL_CHUNKED_PREFIX_CACHE_THRESHOLD]
    remedy: begin its name with `SGLANG_`
  - since: 1.0.1
    options:
      [--enable-flashinfer-allreduce-fusion, --monokernel-backend, --disable-fast-image-processor,
      --disable-outlines-disk-cache, --show-time-cost, --triton-attention-reduce-in-fp32, SGLANG_USE_CUDA_IPC_TRANSPORT,
      SGLANG_SCHEDULER_DECREASE_PREFILL_IDLE, SGLANG_PREFILL_DELAYER_MAX_DELAY_PASSES, SGLANG_ENABLE_CP_V2,
      SGLANG_PREFILL_DELAYER_TOKEN_USAGE_LOW_WATERMARK, SGLANG_DISABLE_CONSECUTIVE_PREFILL_OVERLAP,
      SGLANG_OPT_SWA_RELEASE_LEAF_LOCK_AFTER_WINDOW, SYNC_TOKEN_IDS_ACROSS_TP]
variables:
  [SGLANG_USE_AITER*, SGL*_JIT_DEEPGEMM, SGLANG_*MARLIN*, SGLANG_*CUTLASS*, SGLANG_*FP8*, SGLANG_*FP4*, SGLANG_INT4_*,
  SGLANG_ENABLE_FLASHINFER*, SGLANG_IS_FLASHINFER_AVAILABLE, USE_TRITON_W8A8_FP8_KERNEL, USE_VLLM_CUTLASS_W8A8_FP8_KERNEL]
