starts: [llama-server, llama serve, llama-cli, llama-completion]
images: ["*llama.cpp:server-cuda*", "*llama.cpp:server-rocm*"]   # the other backends are not covered
model: [--model, --hf-repo, --model-url]
aliases:
  {-m: --model, -mu: --model-url, -hf: --hf-repo, -hfr: --hf-repo, -hft: --hf-token, -c: --ctx-size, -t: --threads,
  -tb: --threads-batch, -a: --alias, -ctk: --cache-type-k, -ctv: --cache-type-v, -fa: --flash-attn, -ub: --ubatch-size,
  -b: --batch-size, -ngl: --n-gpu-layers, --gpu-layers: --n-gpu-layers, -np: --parallel, -n: --predict,
  --n-predict: --predict, -s: --seed, -p: --prompt, -sys: --system-prompt, -cb: --cont-batching, -kvu: --kv-unified,
  -sm: --split-mode, -ts: --tensor-split, -mg: --main-gpu, -ot: --override-tensor, -cmoe: --cpu-moe,
  -ncmoe: --n-cpu-moe, -nkvo: --no-kv-offload, -mm: --mmproj, -fit: --fit, -fitt: --fit-target, -fitc: --fit-ctx,
  -cram: --cache-ram, -to: --timeout, -v: --verbose, -lv: --verbosity, -cnv: --conversation, -rea: --reasoning,
  -dio: --direct-io, LLAMA_ARG_MODEL: --model, LLAMA_ARG_MODEL_URL: --model-url, LLAMA_ARG_HF_REPO: --hf-repo,
  LLAMA_ARG_N_GPU_LAYERS: --n-gpu-layers, LLAMA_ARG_BATCH: --batch-size, LLAMA_ARG_UBATCH: --ubatch-size,
  LLAMA_ARG_FLASH_ATTN: --flash-attn, LLAMA_ARG_CACHE_TYPE_K: --cache-type-k, LLAMA_ARG_CACHE_TYPE_V: --cache-type-v}
switches:
  [--jinja, --metrics, --mlock, --mmap, --no-*, --slots, --props, --verbose, --cont-batching, --kv-unified, --cpu-moe,
  --swa-full, --context-shift, --conversation, --webui, --warmup, --offline, --direct-io, --log-disable,
  --log-timestamps, --log-prefix, --cache-prompt, --cache-idle-slots]
harmless:
  # The server, the prompt and sampling.
  [--host, --port, --alias, --api-*, --ssl-*, --timeout, --metrics, --slots, --no-slots, --slot-*, --props, --webui*,
  --no-webui, --log-*, --verbose, --verbosity, --offline, --jinja, --no-jinja, --chat-template*, --reasoning*, --prompt,
  --system-prompt, --conversation, --predict, --seed, --temp*, --top-*, --min-p, --typical*, "*-penalty", --repeat-*,
  --dry-*, --xtc-*, --mirostat*, --samplers, --grammar*, --json-schema*, --keep, --sleep-idle-seconds,
  # Memory and scheduling. A projector gets no answer.
  --ctx-size, --threads*, --parallel, --cont-batching, --no-cont-batching, --kv-unified, --swa-full, --context-shift,
  --no-context-shift, --cache-ram, --cache-reuse, --cache-prompt, --ctx-checkpoints, --rope-*, --yarn-*, --mlock, --mmap,
  --no-mmap, --direct-io, --numa, --prio*, --poll*, --warmup, --no-warmup, --fit*, --mmproj*, --no-mmproj*, --image-*,
  --cache-idle-slots,
  # Whole layers on GPUs, in steps no smaller than the usual ones.
  "--n-gpu-layers=[89][0-9]", "--n-gpu-layers=[1-9][0-9][0-9]*", --n-gpu-layers=all, --n-gpu-layers=auto,
  --n-gpu-layers=-1, --split-mode=layer, --split-mode=none, --tensor-split, --main-gpu, --batch-size=512,
  "--batch-size=[1-9][0-9][0-9][0-9]*", --n-cpu-moe=0,
  LLAMA_ARG_HOST, LLAMA_ARG_PORT, LLAMA_ARG_ALIAS, LLAMA_ARG_CTX_SIZE, LLAMA_ARG_THREADS*, LLAMA_ARG_N_PARALLEL,
  LLAMA_ARG_JINJA, LLAMA_ARG_ENDPOINT_*, GGML_CUDA_ENABLE_UNIFIED_MEMORY,
  GGML_CUDA_DISABLE_GRAPHS, GGML_CUDA_NO_PINNED, GGML_CUDA_P2P]
affects:
  moe: [--cpu-moe, --n-cpu-moe, LLAMA_ARG_CPU_MOE, LLAMA_ARG_N_CPU_MOE]
  kv: [--no-kv-offload, LLAMA_ARG_CACHE_TYPE_*, LLAMA_ARG_FLASH_ATTN]
variables: [LLAMA_ARG_*, GGML_CUDA_*]
