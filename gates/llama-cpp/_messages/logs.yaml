signs:
  - '\bollama\b|\bllama runner|\bkoboldcpp|\.lmstudio\b|\blm studio\b|\bllama_cpp\b|\.gguf\b|hf.to.gguf'
  - '(?:\b|-d|\blib)ggml(?:[-_/:]|\.[ch]\b)|-dllama_|\blibllama\b|llama_sampler'
  - '\bllama[-_](?:server|cli|bench|quantize|model_load|load_model|context|init_from|kv_cache)|\bprint_info: |\bload_tensors: '
  - '\bcommon_(?:init|params|fit)\w*: |\bmtmd\b|\bllama-[\w-]+\.cpp\b'
versions: ['\b(?:build|version): (\d{4,5}) \(', '(?:\(build|\bbuild =) (\d{4,5})\b', '\bllama(?:\.cpp)?[- ]b(\d{4,5})\b']
files: 'src/(?:ggml|gguf)'
folders: [src/ggml-cuda/*, src/ggml.c, src/ggml-alloc.c, src/ggml-backend*, src/ggml-quants.c, src/gguf.cpp]
# ggml's tags, named by their dates as the catalog's releases are.
earlier: {
  "2025-09-30": v0.9.4, "2025-12-31": v0.9.5, "2026-02-15": v0.9.7, "2026-04-02": v0.9.11,
  "2026-05-25": v0.13.0, "2026-07-17": v0.17.0}

steps:
  avoid: try `--flash-attn off`, a lower `--ubatch-size`, `GGML_CUDA_DISABLE_GRAPHS=1` or `GGML_CUDA_DISABLE_FUSION=1`
  default_backends: leave `--flash-attn` at `auto`
  other_attention: pass `--flash-attn off`
  plain_cache: leave `--cache-type-k` and `--cache-type-v` at `f16`
  fewer_gpus: use fewer GPUs
  eager: set `GGML_CUDA_DISABLE_GRAPHS=1`
  less_memory: lower `--ctx-size`, `--ubatch-size` or `--n-gpu-layers`, or keep experts on the CPU with `--n-cpu-moe`
  smaller_steps: lower `--ubatch-size` or `--ctx-size`
  reinstall: remove every older copy of llama.cpp and ggml, and install or build one release afresh
features:
  tensor_split: {title: the tensor split, options: [--split-mode tensor, -sm tensor], code: ggml-backend-meta}
  row_split: {title: the row split, options: [--split-mode row, -sm row]}
  graph_split: {title: the graph split, options: [--split-mode graph, -sm graph], code: 'split_dim|->splits'}
  speculation: {title: speculative decoding, options: [--spec-type, --spec-stage, --model-draft, --spec-draft-model, -md, --multi-token-prediction], prose: 'mtp|dflash|eagle-?3?', code: 'speculative|mtp'}
  remote: {title: a remote device, options: [--rpc], code: ggml-rpc}
  locking: {title: locked memory, options: [--mlock], code: 'mlock|ASSERT\(addr\)'}
  lora: {title: LoRA, options: [--lora], code: lora}
  sampling: {title: sampling on the GPU, options: [--backend-sampling]}
  unified_memory: {title: unified memory, options: [GGML_CUDA_ENABLE_UNIFIED_MEMORY]}
  small_cache: {title: a quantized KV cache, options: [--cache-type-k, --cache-type-v, -ctk, -ctv, OLLAMA_KV_CACHE_TYPE q*], prose: '(?:quantized|q[458]_[01]|turbo\d) (?:kv|[kv] cache)|[kv] cache (?:is )?quantized', code: 'cache_[kv]_l\d|set.rows'}
  host_experts: {title: tensors that are kept on the CPU, options: [--n-cpu-moe, --cpu-moe, -ncmoe, -cmoe, --override-tensor, -ot]}
  vision: {title: a vision projector, options: [--mmproj], code: 'clip\.cpp|mtmd'}
  unmapped: {title: a file that is not mapped, options: [--no-mmap]}
variants:
  - {log: ['lm ?studio'], unless_log: ['llama-(?:server|cli)'], steps: {upgrade: upgrade LM Studio's runtime for llama.cpp}}
  - {log: [ik_llama], steps: {engine: ik_llama.cpp, upgrade: upgrade ik_llama.cpp}}
  - {log: [koboldcpp], steps: {engine: KoboldCpp, upgrade: upgrade KoboldCpp}}
  - {log: ['llama.cpp.python|llama_cpp/'], steps: {engine: llama-cpp-python, upgrade: upgrade llama-cpp-python}}
  - log: ['\bollama\b']
    steps:
      engine: Ollama
      upgrade: upgrade Ollama
      avoid: try `OLLAMA_FLASH_ATTENTION=0` without `OLLAMA_KV_CACHE_TYPE`, or a lower `num_batch` or `num_ctx`
      default_backends: unset `OLLAMA_FLASH_ATTENTION`
      other_attention: set `OLLAMA_FLASH_ATTENTION=0`
      plain_cache: unset `OLLAMA_KV_CACHE_TYPE`
      less_memory: lower `num_ctx`, `num_gpu` or `OLLAMA_NUM_PARALLEL`
      smaller_steps: lower `num_batch` or `num_ctx`
      reinstall: remove Ollama's `lib/ollama` folder, and install it afresh
  - {says: ['\bnvcc\b|ptxas|fatal error: |[\d)]: error|cannot find -l'], steps: {avoid: ""}}  # a build has no kernel to go round
detours:
  - {trace: ['llama-mmap\.cpp'], log: ['--mlock'], kernel: the code that maps or locks the file, avoid: leave out `--mlock`}
  - {trace: ['llama-mmap\.cpp'], unless_log: ['\bollama\b|--no-mmap'], kernel: the code that maps the file, avoid: pass `--no-mmap`}
  - {trace: ['clip\.cpp|clip_image|mtmd_'], unless_log: ['\bollama\b'], kernel: the vision encoder, avoid: "pass `--no-mmproj-offload`, or `--flash-attn off`"}
  - {trace: ['fattn|flash_attn'], log: ['\bollama\b'], kernel: FlashAttention, avoid: set `OLLAMA_FLASH_ATTENTION=0`}
  - {trace: ['fattn|flash_attn'], kernel: FlashAttention, avoid: "pass `--flash-attn off`, with the V cache at `f16`"}
  - {log: ['(?:-sm|--split-mode)[ =](?:tensor|row)'], avoid: use `--split-mode layer`}
  - trace: ['mmq(?!\.cpp)|mul_mat_q\b']
    unless_log: ['\bollama\b']
    kernel: MMQ
    avoid: "lower `--ubatch-size`, or build with `-DGGML_CUDA_FORCE_CUBLAS=ON`"
  - trace: ['cublas(?!-wheels)|hipblas']
    unless_log: ['\bollama\b']
    kernel: the BLAS product
    avoid: "set `GGML_CUDA_CUBLAS_COMPUTE_TYPE=f32`, lower `--ubatch-size`, or build with `-DGGML_CUDA_FORCE_MMQ=ON`"
  - {trace: ['cudaGraph|cuda_graph|hip_?graph|Capture'], kernel: the CUDA graph, avoid: set `GGML_CUDA_DISABLE_GRAPHS=1`}
  - {trace: ['MemcpyPeer|peer.?access'], kernel: the copy between GPUs, avoid: build with `-DGGML_CUDA_NO_PEER_COPY=ON`}
  - {trace: ['cuMem(?:AddressReserve|Create|Map|SetAccess)'], kernel: the pool of virtual memory, avoid: build with `-DGGML_CUDA_NO_VMM=ON`}
  - {trace: ['\bpdl\b|use_pdl|cudaLaunchKernelEx'], kernel: the dependent launch of kernels, avoid: set `GGML_CUDA_PDL=0`}
  - log: ['ggml.vulkan|\bvk::']
    unless_log: ['\bollama\b|ggml.cuda']
    avoid: try `--flash-attn off`, `GGML_VK_DISABLE_COOPMAT=1` or `GGML_VK_DISABLE_FUSION=1`
  - log: ['ggml.metal']
    unless_log: ['\bollama\b']
    avoid: try `--flash-attn off`, `GGML_METAL_FUSION_DISABLE=1` or `GGML_METAL_CONCURRENCY_DISABLE=1`
  - {log: ['ggml.(?:sycl|opencl|cann)'], unless_log: ['\bollama\b|ggml.cuda'], avoid: "try `--flash-attn off`, or another backend"}
  - setting: [small_cache=on]
    avoid: try `--flash-attn off` with the KV cache at `f16`, a lower `--ubatch-size`, or `GGML_CUDA_DISABLE_GRAPHS=1`
  - log: ['found [2-9] (?:CUDA|ROCm) devices|current device: [1-9]']
    avoid: run on one GPU, or try without FlashAttention, or with `GGML_CUDA_DISABLE_GRAPHS=1` or `GGML_CUDA_DISABLE_FUSION=1`
