signs:
  - '\((?:enginecore|apiserver)\w* pid=|enginecore failed to start|initializing a v1 llm engine|\[multiproc_executor\.py'
  - 'attentionselectorconfig|out of potential backends|available parameters belonging'
  - 'gpu.memory.utilization|max.num.seqs|enforce.eager|--(?:moe|linear)-backend|--speculative-config'
versions:
  - 'vllm (?:api )?(?:server )?version\s*[:|]?\s*`?v?(\d+\.\d+\.\d[\w.+]*)'
  - 'llm engine \(v(\d+\.\d+\.\d[\w.+]*)\)'
  - '█\s+version (\d+\.\d+\.\d[\w.+]*)'
  - '\bvllm(?:-openai(?:-rocm)?)?(?: ?==?| +[|:]|[: -]) *`?v?(\d+\.\d+\.\d[\w.+]*)'
  - '\bvllm(?: version)?:? `?v?(0\.[1-9]\d)(?:\.x)?(?!\.?\w)'
# The checkpoint's own method, in the line with the engine's config, and the blocks in which its files are read.
unasked: '\bquantization=[a-z][\w-]*,|num_threads=\d+, block_size=\d+'
printed: 'with config: (?=model=)|splitting_ops|(?:Sampling|Scheduler)(?:Params|Output|Stats)\('
telling:
  - '(?:model|served_model_name|method|\w+_parallel_size)='
  - '(?:speculative_config|quantization|kv_cache_dtype)=(?!None|auto)'
  - '(?:enforce_eager|enable_prefix_caching)=True'
# DeepGEMM, FlashInfer and others have a `csrc` too, and caches of compiled code lie under `vllm/`.
files: 'vllm/(?!\.|csrc/|torch_compile_cache/|deep_gemm/)|csrc/(?:(?:attention|core|cutlass_extensions|libtorch_stable|mamba|moe|quantization|rocm|sparse)/|custom_|cumem_|\w+_kernels\.cu)'
libraries: [flashinfer]
tag: v{}
folders: [csrc/*, vllm/*]
but: [
  csrc/cpu/*, vllm/assets/*, vllm/benchmarks/*, vllm/collect_env.py, vllm/distributed/*_transfer/*, vllm/entrypoints/*,
  vllm/parser/*, vllm/profiler/*, vllm/reasoning/*, vllm/renderers/*, vllm/snapshot/*, vllm/third_party/*,
  vllm/tokenizers/*, vllm/tool_parsers/*, vllm/transformers_utils/processors/*, vllm/v1/*kv_offload/*, vllm/v1/metrics/*,
  vllm/v1/structured_output/*]
earlier: {
  0.11.0: v0.11.0, 0.12.0: v0.12.0, 0.13.0: v0.13.0, 0.14.0: v0.14.0, 0.15.1: v0.15.1, 0.16.0: v0.16.0, 0.17.0: v0.17.0,
  0.18.0: v0.18.0, 0.19.0: v0.19.0}
wheel_only: [0.15.1]

steps:
  default_backends: leave `--attention-backend`, `--moe-backend` and `--linear-backend` unset
  other_attention: pass `--attention-backend TRITON_ATTN`
  other_experts: pass `--moe-backend marlin` for 4-bit experts, or `--moe-backend triton` for others
  other_vision: pass `--mm-encoder-attn-backend TORCH_SDPA`
  plain_cache: keep the KV cache in 16 bits with `--kv-cache-dtype bfloat16` (`float16` if the model runs in that)
  float16: pass `--dtype float16`
  bfloat16: pass `--dtype bfloat16`
  own_quantization: leave `--quantization` unset
  fewer_gpus: lower `--tensor-parallel-size`
  whole_experts: pass `--enable-expert-parallel`, which keeps each expert whole
  eager: pass `--enforce-eager`
  less_memory: lower `--gpu-memory-utilization`, `--max-num-seqs` or `--max-model-len`
  smaller_steps: lower `--max-num-batched-tokens` or `--max-num-seqs`
  more_workspace: raise `VLLM_FLASHINFER_WORKSPACE_BUFFER_SIZE`, which counts bytes
  no_deep_gemm: set `VLLM_USE_DEEP_GEMM=0`
  no_autotune: pass `--no-enable-flashinfer-autotune`
  text_only: if you need only text, pass `--language-model-only`
  fresh_cache: delete `~/.cache/vllm/torch_compile_cache`, or set `VLLM_DISABLE_COMPILE_CACHE=1`
  no_speculation: do without `--speculative-config`
choices:
  - layer: moe
    input: moe_backend
    values: {marlin: marlin, triton: 'triton(?!ordeep)|fused_moe_kernel', cutlass: '(?<!flashinfer_)cutlass_?(?:moe|experts|fp4)|cutlass''s', flashinfer_cutlass: flashinfer, humming: humming, emulation: emulat}
  - layer: dense
    input: linear_backend
    values: {cutlass: '(?<!flashinfer.)(?<!flashinfer)cutlass', marlin: marlin, triton: triton, flashinfer_cutlass: flashinfer, torch: 'torch\w*(?:fp8|linear)|torch\._scaled_mm', humming: humming}
  - layer: kv  # of ordinary attention
    input: attention_backend
    otherwise: plain_cache
    unless: ['mla|sparse|sink|s_aux|head.?(?:size|dim)|alibi|soft.?cap']
    unless_log: ['gpt.oss|gemma.?4|deepseek|kimi|_MLA\b']
    values: {TRITON_ATTN: 'triton|unified_attention\.py', FLASH_ATTN: 'flash.?att', FLASHINFER: flashinfer, ROCM_ATTN: 'rocm_?att|prefix_prefill|paged_decode'}
features:
  forced_marlin: {title: a forced Marlin kernel, options: [VLLM_TEST_FORCE_FP8_MARLIN, VLLM_MXFP4_USE_MARLIN, VLLM_MARLIN_INPUT_DTYPE, VLLM_NVFP4_GEMM_BACKEND marlin*], code: marlin}
  foreign_model: {title: Transformers' code for the model, options: [--model-impl transformers], code: models/transformers}
  connector: {title: a connector for the KV cache, options: [--kv-transfer-config, --kv-offloading-size], prose: 'lmcache|nixl|mooncake', code: 'lmcache|/kv_transfer/|kv_offload|nixl|mooncake'}
  sleep: {title: sleep mode, options: [--enable-sleep-mode], prose: sleep mode, code: 'wake_up|\bsleep\b'}
  offloading: {title: weights on the host, options: [--cpu-offload-gb, --offload-group-size], prose: cpu.offload(?:ing)?(?! connector), code: 'offloader/\w+\.py.{0,30}forward|\buva\b|cuda_view_from_cpu'}
  lora: {title: LoRA, options: [--enable-lora], prose: lora, code: '\blora|_lora(?!_rank)|punica'}
  invariance: {title: batch invariance, options: [VLLM_BATCH_INVARIANT], code: batch.invarian}
  balancing: {title: the balancer of experts, options: [--enable-eplb], prose: eplb, code: eplb, layer: moe}
  overlap: {title: overlapping batches, options: [--enable-dbo], prose: dbo, code: 'ubatch|\bdbo'}
  context_parallel: {title: context parallelism, options: [--decode-context-parallel-size, -dcp, --prefill-context-parallel-size], prose: 'dcp ?[2-8]?|context.parallel\w*', code: '(?<![a-z])[dp]cp(?![a-z])', layer: kv}
  speculation:
    title: speculative decoding
    options: [--speculative-config, --speculative-model, --spec-method, -sc.method, --num-speculative-tokens]
    prose: 'mtp\d?|eagle-?3?|dflash\d?|dspark|speculative decoding|draft model|drafter|with draft'
    code: 'spec_decode/|(?<![a-z])(?:mtp|eagle|dflash|dspark)|drafter'
  small_cache: {title: a quantized KV cache, options: [--kv-cache-dtype], prose: '(?:fp8\w*|nvfp4|quantized) kv|turboquant', code: 'turboquant|fp8_kv|kv_scales', layer: kv}
  pipeline: {title: pipeline parallelism, options: [--pipeline-parallel-size, -pp], prose: 'pp ?[2-8]', code: 'PPMissingLayer|IntermediateTensors|(?:send|recv)_tensor_dict'}
  all_to_all: {title: an all-to-all backend, options: [--all2all-backend deepep, --all2all-backend flashinfer, --all2all-backend mori], prose: deepep, code: 'deep_?ep|all2all|alltoall', layer: moe}
  expert_parallel: {title: expert parallelism, options: [--enable-expert-parallel], prose: 'ep ?[2-8]|(?<=\+ )ep|expert parallel\w*', code: 'expert_map\b(?!ping)', layer: moe}
  switches: {title: a kernel that a variable turns on, options: [VLLM_USE_FLASHINFER_*, VLLM_ROCM_USE_AITER_*]}
  data_parallel: {title: data parallelism, options: [--data-parallel-size, -dp], prose: 'dp ?[2-8]', code: 'dp_utils|dp_metadata'}
late_options:
  --attention-backend: {since: 0.13.0, before: set `VLLM_ATTENTION_BACKEND`}
  --attention-config: {since: 0.13.0, before: set `VLLM_FLASH_ATTN_VERSION`}
  --moe-backend:
    since: 0.17.0
    before: >-
      `VLLM_USE_FLASHINFER_MOE_FP8=0` and `VLLM_USE_FLASHINFER_MOE_FP4=0` turn FlashInfer's kernels off, and
      `VLLM_TEST_FORCE_FP8_MARLIN=1` or `VLLM_MXFP4_USE_MARLIN=1` asks for Marlin
  --linear-backend: {since: 0.22.0, before: "name the kernel in `VLLM_DISABLED_KERNELS`, or choose NVFP4's by `VLLM_NVFP4_GEMM_BACKEND`"}
  --language-model-only: {since: 0.17.0, before: set each count of `--limit-mm-per-prompt` to 0}
  --mm-encoder-attn-backend: {since: 0.12.0}
  --gdn-prefill-backend: {since: 0.18.0}
  --no-enable-flashinfer-autotune: {since: 0.16.0}
  VLLM_ENGINE_READY_TIMEOUT_S: {since: 0.14.0}
  VLLM_ENABLE_CUDA_COMPATIBILITY: {since: 0.17.0}
# A log that shows the command or the engine's settings also shows what was left unset.
variants:
  - log: ['vllm serve \S|non-default args|llm engine \(v.{1,60}with config']
    unless_log: ['tensor.parallel.size\W{1,4}(?:[2-9]|1\d)|-tp[ =]|worker_tp|data.parallel.size\W{1,4}[2-9]|-dp[ =]|\btp ?=? ?[2-9]']
    steps: {fewer_gpus: "", whole_experts: ""}
  - {log: ['--enable.expert.parallel|enable_expert_parallel\W{1,4}true|worker_tp\d+_ep'], steps: {whole_experts: ""}}
  - log: ['vllm serve \S|non-default args|llm engine \(v.{1,60}with config']
    unless_log: ['speculative.config(?!=none)|speculative.model']
    unless: [phase=draft]
    steps: {no_speculation: ""}
  - {log: ['non-default args|vllm serve \S'], unless_log: ["--quantization|'quantization':| -q "], steps: {own_quantization: ""}}
  - log: ['vllm serve \S|non-default args|llm engine \(v.{1,60}with config']
    unless_log: ['kv.cache.{0,24}(?:fp8|fp4|int8|turbo)|fp8.{0,30}kv.cache', 'modelopt|serve nvidia/']  # ModelOpt's checkpoints turn it on
    unless: ['fp8e4nv|fp8 \w+ MLA|only support fp16']  # so the checkpoint did
    steps: {plain_cache: ""}
  - {log: ['--enforce.eager|enforce_eager\W{1,4}true'], steps: {eager: ""}}
  - {log: ['VLLM_USE_DEEP_GEMM\W{1,4}0'], steps: {no_deep_gemm: ""}}
  - {log: ['deepseek.?v4'], steps: {no_deep_gemm: "set `VLLM_USE_DEEP_GEMM=0`, if the release has another kernel for this model's scales"}}
  - {setting: ['family=(?:Pascal|Volta|Turing)'], steps: {bfloat16: ""}}
  - setting: ['kv_cache_dtype=(?!auto)', 'family=(?:Pascal|Volta|Turing)|\bdtype=(?:half|float16)']
    steps: {plain_cache: keep the KV cache in 16 bits with `--kv-cache-dtype float16`}
  - log: ['--kv.cache.dtype[ =](?!auto)|.kv_cache_dtype.: .(?!auto)']
    unless_log: ['modelopt|(?<!/)nvidia/|nvfp4']  # such a checkpoint can turn an FP8 cache on by itself
    steps: {plain_cache: keep the KV cache in 16 bits by leaving `--kv-cache-dtype` unset}
  - {setting: [phase=autotune], stack: [triton/runtime/autotuner], unless: [flashinfer], steps: {no_autotune: ""}}
  - setting: ['version=0\.(?:\d|1[0-2])\.']  # these have no `--attention-backend`
    steps:
      other_attention: set `VLLM_ATTENTION_BACKEND` to another backend, such as `TRITON_ATTN` (`TRITON_ATTN_VLLM_V1` before 0.11)
      default_backends: unset `VLLM_ATTENTION_BACKEND` and any `VLLM_USE_FLASHINFER_*`
  - {setting: [attention=mla], steps: {other_attention: pass `--attention-backend TRITON_MLA`}}
  - {stack: ['[/_]mla|flashmla'], steps: {other_attention: pass `--attention-backend TRITON_MLA`}}
  - {setting: [attention_backend=triton], steps: {other_attention: leave `--attention-backend` unset}}
  - {stack: ['mla\w*sparse|sparse\w*mla|sparse_attn'], steps: {other_attention: ""}}
  - {setting: [attention=sparse], steps: {other_attention: ""}}
  - {setting: [moe_backend=], steps: {other_experts: "leave `--moe-backend` unset, or try another there"}}
  - {setting: [moe_backend=], steps: {own_experts: "leave `--moe-backend` unset, since each backend builds the experts in its own layout"}}
  - {setting: [vendor=amd], steps: {other_experts: "pass `--moe-backend triton`, or `emulation` for FP4 experts"}}
  - {says: ['lora\b'], steps: {no_feature: "merge the adapter into the weights and leave out `--enable-lora`"}}
  - {says: ['speculative|\bmtp\b|\beagle'], steps: {no_feature: do without `--speculative-config`}}
  - {says: ['expert.parallel|expert_map|all2all'], steps: {no_feature: leave out `--enable-expert-parallel`}}
  - {says: ['eplb\b'], steps: {no_feature: leave out `--enable-eplb`}}
  - {says: ['pipeline.parallel'], steps: {no_feature: use `--tensor-parallel-size` in place of `--pipeline-parallel-size`}}
  - {says: ['context.parallel|\bdcp\b'], steps: {no_feature: leave out `--decode-context-parallel-size`}}
  - {says: ['(?:cpu|weight).offload'], steps: {no_feature: leave out `--cpu-offload-gb`}}
  - {says: ['prefix.cach'], steps: {no_feature: pass `--no-enable-prefix-caching`}}
  - {says: ['async.scheduling'], steps: {no_feature: turn `--async-scheduling` off}}
  - {says: ['batch.invarian'], steps: {no_feature: unset `VLLM_BATCH_INVARIANT`}}
  - {says: ['sleep mode'], steps: {no_feature: leave out `--enable-sleep-mode`}}
  - {says: ['kv.connector'], steps: {no_feature: do without `--kv-transfer-config`}}
detours:
  - {trace: [weight_loader], avoid: use another export of the model}
  - trace: ['topk_topp_sampler|flashinfer/sampling|cached_ops/sampling|SamplingFromProb|TopKMask', 'flashinfer|FromProb|TopKMask']
    kernel: FlashInfer's sampler
    avoid: set `VLLM_USE_FLASHINFER_SAMPLER=0`
  - trace: ['gdn_prefill|flashinfer.{0,40}(?:gdn|gated_delta)|fi_chunk_gated']
    kernel: FlashInfer's gated delta net
    avoid: pass `--gdn-prefill-backend triton`
  - {trace: ['/fla/|fla/ops|gdn_|gated_delta|[/_]kda\b|mamba[/_]|causal_conv1d'], unless: ['layer=(?:dense|moe)'], kernel: the kernel for linear attention, avoid: "pass `--gdn-prefill-backend triton`, and `--no-enable-prefix-caching`"}
  - {stack: [breakable_cudagraph], kernel: a kernel in a breakable CUDA graph, avoid: set `VLLM_USE_BREAKABLE_CUDAGRAPH=0`}
  - trace: ['flashinfer/comm|mnnvl|flashinfer_all_reduce|allreduce_rms|trtllm_\w*allreduce']
    unless: [aiter]
    kernel: FlashInfer's all-reduce
    avoid: set `VLLM_ALLREDUCE_USE_FLASHINFER=0`, and turn off `fuse_allreduce_rms` in the compilation config
  - {trace: ['symm_mem|symmetric_memory'], kernel: the all-reduce over symmetric memory, avoid: set `VLLM_ALLREDUCE_USE_SYMM_MEM=0`}
  - {trace: ['custom_all_reduce|peer access|cudaIpc'], kernel: vLLM's own all-reduce, avoid: pass `--disable-custom-all-reduce`}
  - {stack: ['sparse_attn_indexer|mqa_logits|flash_mla_sparse|mla_sparse|sparse_mla|deepseek_v4\S*(?:mla|attention)'], unless: ['aiter|layer=(?:dense|moe)'], kernel: the kernel for sparse attention, avoid: leave `--attention-backend` and `--block-size` unset}
  - {trace: ['deep_?ep'], kernel: DeepEP, avoid: leave `--all2all-backend` unset}
  - {trace: ['deep_?gemm|jit/handle\.hpp|csrc/apis/\w+\.hpp|fp8_gemm_nt'], unless: [aiter], kernel: DeepGEMM, avoid: set `VLLM_USE_DEEP_GEMM=0`}
  - {trace: ['(?:\b|_)aiter', 'all_?reduce'], kernel: AITER's all-reduce, avoid: "turn off `fuse_allreduce_rms` in the compilation config, or pass `--disable-custom-all-reduce`"}
  - {stack: ['aiter', 'fp8_bmm|batched_gemm_a8w8'], kernel: AITER's batched FP8 product, avoid: set `VLLM_ROCM_USE_AITER_FP8BMM=0`}
  - {trace: ['(?:\b|_)aiter|ck_moe', 'moe|expert'], kernel: AITER's kernel for experts, avoid: set `VLLM_ROCM_USE_AITER_MOE=0`}
  - {trace: ['(?:\b|_)aiter', mla], kernel: AITER's MLA kernel, avoid: "set `VLLM_ROCM_USE_AITER_MLA=0`, or pass `--attention-backend TRITON_MLA`"}
  - {trace: ['aiter\S*unified_att'], kernel: AITER's unified attention, avoid: "set `--attention-backend` to `TRITON_ATTN`"}
  - {trace: ['(?:\b|_)aiter|ck_tile'], kernel: AITER, avoid: set `VLLM_ROCM_USE_AITER=0`}
  - {trace: ['wvSplitK|skinny_gemm'], unless: [cute_dsl], kernel: the ROCm kernel for small batches, avoid: set `VLLM_ROCM_USE_SKINNY_GEMM=0`}
  - trace: ['vit_attn|mm_encoder_attention']
    kernel: the vision encoder's attention
    avoid: pass `--mm-encoder-attn-backend TORCH_SDPA`
  - {trace: ['triton_kernels|matmul_ogs'], setting: [vendor=amd], kernel: Triton's kernel for MXFP4 experts, avoid: "in a recent release pass `--moe-backend emulation`, which is slow"}
  - {trace: ['triton_kernels|matmul_ogs|tile::(?:gather|scatter)4'], kernel: Triton's kernel for MXFP4 experts, avoid: pass `--moe-backend marlin`}
  - says: ['out of resource: shared memory']
    setting: [attention=mla, 'kv_cache_dtype=fp8|format=nvfp4']
    unless: ['layer=(?:moe|dense)']
    kernel: Triton's MLA kernel
    avoid: pass `--kv-cache-dtype bfloat16`, since the kernel for an FP8 cache needs the most
  - says: ['out of resource: shared memory']
    setting: ['arch=sm7[05]']
    log: ['gemma.?4']
    unless: ['layer=(?:moe|dense)']
    kernel: Triton's attention
    avoid: lower the tile size in `triton_unified_attention.py` to 16, since no other backend takes heads of 512 on this GPU
  - says: ['TrtllmGenBatchedGemmRunner|trtllm_batched_gemm_runner']
    kernel: FlashInfer's TensorRT-LLM kernel for experts
    avoid: pass `--moe-backend flashinfer_cutlass`, or `triton` for FP8 experts
  - {trace: [turboquant], kernel: TurboQuant's kernel, avoid: "use another `--kv-cache-dtype`, such as `fp8` or `auto`"}
  - {log: ['VLLM_BATCH_INVARIANT\W{1,4}1'], avoid: "unset `VLLM_BATCH_INVARIANT`, which picks rarer kernels"}
  - setting: [layer=moe]
    log: ['VLLM_USE_FLASHINFER_MOE\w*\W{1,4}1']
    kernel: FlashInfer's kernel for experts
    avoid: unset every `VLLM_USE_FLASHINFER_MOE_*`
  - {setting: [layer=moe, moe_backend=], kernel: the requested MoE backend, avoid: "leave `--moe-backend` unset, or try another there"}
  - {setting: [layer=dense, linear_backend=], kernel: the requested linear backend, avoid: leave `--linear-backend` unset}
  - {setting: [layer=kv, attention_backend=], kernel: the requested attention backend, avoid: "leave `--attention-backend` unset, or try another there"}
  - {says: ['fp8e4nv'], log: ['enable.lora'], unless: [layer=dense], avoid: "for FP8 experts pass `--moe-backend marlin`, which keeps the activations in 16 bits"}
  - {setting: [layer=moe, vendor=amd], kernel: the kernel for experts, avoid: "pass `--moe-backend triton`, and set `VLLM_ROCM_USE_AITER_MOE=0`"}
  - {setting: [layer=dense, vendor=amd], kernel: the kernel for dense layers, avoid: "try another `--linear-backend`, and set `VLLM_ROCM_USE_AITER_LINEAR=0`"}
  - {setting: [layer=moe], trace: [humming], kernel: Humming, avoid: pass `--moe-backend marlin`}
  - {setting: [layer=dense], trace: [humming], kernel: Humming, avoid: pass `--linear-backend marlin`}
  - setting: [layer=moe]
    trace: [marlin]
    kernel: Marlin's kernel for experts
    avoid: try another `--moe-backend`, such as `triton` or `humming`
  - setting: [layer=moe]
    trace: ['flashinfer|trtllm']
    kernel: FlashInfer's kernel for experts
    avoid: pass `--moe-backend marlin` for 4-bit experts or `--moe-backend triton` for others, and unset any `VLLM_USE_FLASHINFER_MOE_*`
  - setting: [layer=moe]
    trace: [cutlass]
    kernel: CUTLASS's kernel for experts
    avoid: pass `--moe-backend marlin` for 4-bit experts, or `--moe-backend triton` for others
  - setting: [layer=moe]
    trace: ['triton|fused_moe_kernel']
    kernel: Triton's kernel for experts
    avoid: pass `--moe-backend marlin` if the experts are quantized
  - {setting: [layer=moe], kernel: the kernel for experts, avoid: "try another `--moe-backend`, such as `marlin` for 4-bit experts or `triton` for others"}
  - {setting: [layer=kv, attention=sparse], kernel: the kernel for sparse attention, avoid: leave `--attention-backend` and `--block-size` unset}
  - {setting: [layer=kv, attention=mla], unless: [triton], kernel: the MLA kernel, avoid: pass `--attention-backend TRITON_MLA`}
  - setting: [layer=kv]
    trace: ['flashmla|flash_mla|flashinfer_mla|cutlass_mla|flashattn_mla']
    unless: [sparse]
    kernel: the MLA kernel
    avoid: pass `--attention-backend TRITON_MLA`
  - {setting: [layer=kv], trace: ['flashinfer|Batch(?:Prefill|Decode)With'], kernel: FlashInfer's attention, avoid: pass `--attention-backend TRITON_ATTN`}
  - setting: [layer=kv]
    trace: ['flash_attn/cute|flash_fwd_sm\d+\.py']
    kernel: FlashAttention 4
    avoid: pass `--attention-config.flash_attn_version 2`, or another `--attention-backend`
  - {setting: [layer=kv], trace: ['flash.?att'], kernel: FlashAttention, avoid: pass `--attention-backend TRITON_ATTN`}
  - setting: [layer=kv]
    trace: ['triton_attn|unified_attention\.py|prefix_prefill']
    kernel: Triton's attention
    avoid: try another `--attention-backend`, such as `FLASHINFER` or `FLEX_ATTENTION`
  - {setting: [layer=kv], kernel: the attention kernel, avoid: try another `--attention-backend`}
  - {setting: [layer=dense], trace: [machete], kernel: Machete, avoid: set `VLLM_DISABLED_KERNELS=MacheteLinearKernel`}
  - {setting: [layer=dense], trace: [marlin], kernel: Marlin, avoid: "try another `--linear-backend`, such as `humming` or `triton`"}
  - {setting: [layer=dense], trace: [flashinfer], kernel: FlashInfer's matrix product, avoid: "pass `--linear-backend cutlass`, or `marlin`"}
  - setting: [layer=dense, 'arch=sm(?:9|1\d)\d', 'format=\S*fp8']
    trace: [cutlass]
    kernel: CUTLASS's FP8 product
    avoid: take Triton's kernel for block FP8 with `--linear-backend triton`, or PyTorch's for other FP8 with `--linear-backend torch`
  - setting: [layer=dense]
    trace: [cutlass]
    kernel: CUTLASS's matrix product
    avoid: pass `--linear-backend marlin`, which is weight-only, or `triton` for INT8 and block FP8
  - {setting: [layer=dense], kernel: the kernel for dense layers, avoid: try another `--linear-backend`}
  - says: ['memory access fault|illegal.?(?:memory|address)']
    log: ['LoadKernel\W+\S*mla_(?:(?!LoadKernel)[\s\S]){0,1000}(?:memory access fault|illegal)']  # the last that was loaded
    kernel: AITER's MLA kernel
    avoid: keep the KV cache in 16 bits, or set `VLLM_ROCM_USE_AITER_MLA=0`
  - says: ['memory access fault|illegal.?(?:memory|address)']
    log: ['Using .?(?:ROCm )?AITER[\w ]{0,30}.? (?:\w+ )?MoE backend|\[fused_moe\] using|module_moe_ck|ck_moe_stage|aiter::fmoe']
    kernel: AITER's kernel for experts
    avoid: set `VLLM_ROCM_USE_AITER_MOE=0`, or do without any expert parallelism, under which it is known to crash
  - {says: ['memory access fault|illegal.?(?:memory|address)'], log: ['\[aiter\]'], avoid: "set `VLLM_ROCM_USE_AITER_MOE=0`, or else `VLLM_ROCM_USE_AITER=0`"}
  - {log: ['VLLM_ROCM_USE_AITER\W{1,4}(?:1|true)'], avoid: "set `VLLM_ROCM_USE_AITER_MOE=0`, or else `VLLM_ROCM_USE_AITER=0`"}
  - {log: ['VLLM_USE_FLASHINFER_MOE\w*\W{1,4}1'], avoid: unset every `VLLM_USE_FLASHINFER_MOE_*`}
  - {setting: ['moe_backend=\w*b12x'], kernel: the b12x kernel for experts, avoid: "leave `--moe-backend` unset, or try another there"}
  - {setting: [moe_backend=], avoid: "leave `--moe-backend` unset, or try another there"}
  - {setting: [attention_backend=], unless: [illegal.?instruction], avoid: "leave `--attention-backend` unset, or try another there"}
  - says: ['memory access fault']
    setting: [vendor=amd]
    avoid: "if AITER is on, set `VLLM_ROCM_USE_AITER_MOE=0`, and then `VLLM_ROCM_USE_AITER=0`"
  # A crash that the traceback does not place: the kernels that the log says were chosen.
  - says: ['illegal.?(?:memory|address|instruction)|launch.?fail|misaligned|EXECUTION_FAILED']
    log: ['Using (?:AttentionBackendEnum\.)?FLASHINFER (?:attention )?backend']
    avoid: pass `--attention-backend TRITON_ATTN`, and if FlashInfer's attention is not at fault, try another `--moe-backend`
  - says: ['illegal.?(?:memory|address)']
    setting: ['arch=sm(?:8[069]|12[01])', kv_cache_dtype=fp8]
    unless: ['attention=(?:mla|sparse)|attention_backend=']
    unless_log: ['attention backend|gemma.?4']
    avoid: pass `--attention-backend TRITON_ATTN`, and if FlashInfer's attention over the FP8 cache is not at fault, try another `--moe-backend` or `--linear-backend`
  - says: ['illegal.?(?:memory|address|instruction)|launch.?fail|misaligned|EXECUTION_FAILED']
    log: ['Using .?(?:FLASHINFER|DEEPGEMM|VLLM_CUTLASS)[\w ]{0,30}.? (?:\w+ )?MoE backend']
    avoid: pass `--moe-backend marlin` for 4-bit experts, or `--moe-backend triton` for others
  - says: ['illegal.?(?:memory|address|instruction)|launch.?fail|misaligned|EXECUTION_FAILED']
    setting: ['format=\w+fp4']
    log: ['-a\d+b|moe backend|gpt-oss']
    avoid: try another `--moe-backend`, and then another `--attention-backend`
  - says: ['illegal.?(?:memory|address|instruction)|launch.?fail|misaligned|EXECUTION_FAILED']
    setting: ['format=\w+fp4']
    avoid: try another `--linear-backend`, and then another `--moe-backend` or `--attention-backend`
  - says: ['illegal.?(?:memory|address|instruction)|launch.?fail|misaligned|EXECUTION_FAILED']
    avoid: try other kernels one at a time, as with `--attention-backend TRITON_ATTN` or another `--moe-backend`
