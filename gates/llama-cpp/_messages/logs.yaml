signs: ['\bollama\b|\bllama runner|\.gguf\b', '\bggml[-_]', '\bllama[-_](?:server|cli|bench|model_load|context|init_from|kv_cache)', '\bprint_info: ', '\bload_tensors: ']
versions: ['\b(?:build|version): (\d{4,5}) \(', '\(build (\d{4,5})\b', '\bllama(?:\.cpp)?[- ]b(\d{4,5})\b']
files: 'src/(?:ggml|gguf)'
folders: [src/ggml-cuda/*, src/ggml.c, src/ggml-alloc.c, src/ggml-backend*, src/ggml-quants.c, src/gguf.cpp]
# ggml's tags, named by their dates as the catalog's releases are.
earlier: {
  "2025-09-30": v0.9.4, "2025-12-31": v0.9.5, "2026-02-15": v0.9.7, "2026-04-02": v0.9.11,
  "2026-05-25": v0.13.0, "2026-07-17": v0.17.0}

steps:
  avoid: vary `--flash-attn`, `--split-mode`, the batch size or the cache types, and do without a draft model
  default_backends: leave `--flash-attn` at `auto`
  other_attention: pass `--flash-attn off`
  plain_cache: leave `--cache-type-k` and `--cache-type-v` at `f16`
  fewer_gpus: use fewer GPUs
  eager: set `GGML_CUDA_DISABLE_GRAPHS=1`
  less_memory: lower `--ctx-size`, `--ubatch-size` or `--n-gpu-layers`, or keep experts on the CPU with `--n-cpu-moe`
  reinstall: remove every older copy of llama.cpp and ggml, and install or build one release afresh
detours:
  - {trace: ['fattn|flash_attn'], kernel: FlashAttention, avoid: "pass `--flash-attn off`, with the V cache at `f16`"}
  - {trace: ['mmq|mul_mat_q\b'], kernel: MMQ, avoid: build with `-DGGML_CUDA_FORCE_CUBLAS=ON`}
  - {trace: ['cublas|hipblas'], kernel: the BLAS product, avoid: "lower `--ubatch-size`, or build with `-DGGML_CUDA_FORCE_MMQ=ON`"}
  - {trace: ['cudaGraph|cuda_graph|Capture'], kernel: the CUDA graph, avoid: set `GGML_CUDA_DISABLE_GRAPHS=1`}
  - {trace: ['MemcpyPeer|peer.?access'], kernel: the copy between GPUs, avoid: build with `-DGGML_CUDA_NO_PEER_COPY=ON`}
  - {trace: ['cuMem(?:AddressReserve|Create|Map|SetAccess)'], kernel: the pool of virtual memory, avoid: build with `-DGGML_CUDA_NO_VMM=ON`}
  - {trace: ['mmf\.cu|mmvf\.cu'], kernel: the product of unquantized tensors, avoid: "pass `--flash-attn on`, and make `--ctx-size` a multiple of 256"}
