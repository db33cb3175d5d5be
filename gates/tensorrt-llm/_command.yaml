starts: [trtllm-serve, trtllm-serve serve]
config_file: --config
aliases:
  {--tp-size: --tensor-parallel-size, --extra-llm-api-options: --config, --ep-size: --moe-expert-parallel-size,
  --pp-size: --pipeline-parallel-size, --cp-size: --context-parallel-size,
  --kv-cache-config.dtype: --kv-cache-dtype, --moe-config.backend: moe_config.backend}
switches: [--trust-remote-code, --enable-*, --fail-fast-*]
harmless:
  [--host, --port, --tokenizer, --custom-tokenizer, --log-level, --backend=pytorch, --max-*, --trust-remote-code,
  "*free-gpu-memory-fraction", --reasoning-parser, --tool-parser, --chat-template, --served-model-name,
  --pipeline-parallel-size, --gpus-per-node, --num-postprocess-workers, --moe-expert-parallel-size=1,
  --context-parallel-size=1, --enable-chunked-prefill, --fail-fast-*, --otlp-traces-endpoint, --cuda-graph-config,
  --stream-interval, --print-iter-log, --enable-iter-*, --disable-overlap-scheduler, --guided-decoding-backend,
  --attn-backend=TRTLLM, --kv-cache-config.enable-block-reuse, --kv-cache-config.max-tokens,
  --scheduler-config, --batch-wait-*, --attention-dp-config]
affects:
  dense: [--nvfp4-gemm-config, --use-cute-dsl-*, --enable-attention-dp, TRTLLM_MXFP8_GEMM_BACKEND]
  moe: [--moe-*, --enable-attention-dp, OVERRIDE_QUANT_ALGO, TRTLLM_GEN_FUSED_MOE_USE_FLASHINFER]
  kv: [--kv-cache-config, --attn-backend, --sparse-attention-config, --enable-attention-dp]
variables: [OVERRIDE_QUANT_ALGO, TRTLLM_GEN_FUSED_MOE_USE_FLASHINFER, TRTLLM_MXFP8_GEMM_BACKEND]
