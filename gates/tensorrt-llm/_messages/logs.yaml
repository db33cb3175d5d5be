signs:
  - '\btllm(?!gen|_check)'  # FlashInfer has those too
  - '\btrt-?llm(?:[-\]](?:serve|build|bench| )|:? v?\d+\.\d)'
  - '\[trt\] \[[iwe]\]|\blibnvinfer|convert_checkpoint\.py'
versions: ['(?:(?:tensorrt[- _]|trt-?)llm|\btllm)(?: version:? *|==?|/release:|:? (?:release/)?)`?v?(\d+\.\d+\.\d[\w.+]*)']
printed: 'model=(?=\S+ tokenizer=)'
telling:
  - '(?:model|decoding_type|backend|\w+_parallel_size)='
  - '(?:speculative|sparse_attention)_config=(?!None)'
  - 'enable_(?:lora|attention_dp)=True'
files: 'cpp/tensorrt_llm/|(?<!cpp/)tensorrt_llm/'
libraries: [flashinfer]
tag: v{}

steps:
  avoid: leave `attn_backend` and `moe_config.backend` at their defaults
  default_backends: leave `attn_backend` and `moe_config.backend` at their defaults
  other_attention: try the other `attn_backend`, `TRTLLM` or `FLASHINFER`
  other_experts: try another `moe_config.backend`, such as `CUTLASS`
  plain_cache: keep the KV cache in 16 bits, with `kv_cache_config.dtype` at `auto` and no `kv_cache_quant_algo` in the checkpoint's quantization config
  fewer_gpus: lower `--tp_size`
  whole_experts: set `--ep_size` to the number of GPUs, which keeps each expert whole
  eager: set `cuda_graph_config` to `null`
  less_memory: lower `kv_cache_config.free_gpu_memory_fraction`, `max_batch_size`, `max_num_tokens` or `max_seq_len`
  smaller_steps: lower `max_num_tokens` or `max_batch_size`
  no_autotune: set `enable_autotuner` to `false`
  no_speculation: do without `speculative_config`
  no_deep_gemm: try another `moe_config.backend` than `DEEPGEMM`
  reinstall: use NVIDIA's container of this release, or install it into a fresh environment with the PyTorch that it pins
features:
  lora: {title: LoRA, options: [lora_dir, --lora_plugin, enable_lora, lora_target_modules], prose: lora, code: '\blora|_lora(?!_rank)'}
  compiling: {title: "`torch.compile`", options: [torch_compile_config], code: 'torch[./]_(?:dynamo|inductor)'}
  speculation: {title: speculative decoding, options: [speculative_config, decoding_type], prose: 'mtp|eagle-?3?|speculative decoding|draft model|drafter|with draft', code: 'speculative/|(?<![a-z])(?:mtp|eagle)'}
  small_cache: {title: a quantized KV cache, options: [--kv_cache_dtype], prose: '(?:fp8|fp4|nvfp4|quantized) kv', code: 'kv_scales|fp[48]_kv', layer: kv}
  attention_parallel: {title: data-parallel attention, options: [enable_attention_dp], prose: 'attention.dp|adp', code: attention_dp}
  pipeline: {title: pipeline parallelism, options: [--pp_size, pipeline_parallel_size], prose: 'pp ?[2-8]'}
  fusion: {title: fused all-reduces, options: [--user_buffer, --reduce_fusion], code: 'userbuff|allreduce\w*norm'}
  chunks: {title: chunked prefill, options: [enable_chunked_prefill], prose: chunked prefill, code: chunked_prefill, layer: kv}
variants:
  - {setting: [engine=tensorrt-llm], steps: {own_quantization: ""}}
  - {says: ['lora\b'], steps: {no_feature: merge the adapter into the weights}}
  - {says: ['speculative|\bmtp\b|\beagle'], steps: {no_feature: do without `speculative_config`}}
  - {says: ['block.reuse'], steps: {no_feature: set `kv_cache_config.enable_block_reuse` to `false`}}
  - {says: ['chunked.prefill'], steps: {no_feature: set `enable_chunked_prefill` to `false`}}
  - {says: ['attention.dp'], steps: {no_feature: set `enable_attention_dp` to `false`}}
  # An engine that `trtllm-build` makes has other options than the PyTorch backend.
  - log: ['trtllm-build|convert_checkpoint|tensorrt_llm/plugins/|\[TRT\] \[']
    steps:
      avoid: serve the model with the PyTorch backend of a recent release
      default_backends: leave the plugins of `trtllm-build` at their defaults
      other_attention: build with `--use_paged_context_fmha disable`
      plain_cache: convert the checkpoint without a quantized KV cache
      float16: convert with `--dtype float16`
      bfloat16: convert with `--dtype bfloat16`
      less_memory: lower `--max_batch_size`, `--max_num_tokens` or `--max_seq_len`, and convert with `--load_model_on_cpu`
detours:
  - trace: ['peer access|ipcUtils|customAllReduce']
    log: ['use_custom_all_reduce|tensorrt.llm version: 0\.(?:\d|1[01])\.']
    kernel: TensorRT-LLM's own all-reduce
    avoid: build with `--use_custom_all_reduce disable`
  - {trace: ['plugins/gptAttention|GPTAttentionPlugin'], kernel: the attention plugin, avoid: "build with a 16-bit KV cache and `--use_paged_context_fmha disable`, or use the PyTorch backend"}
  - {trace: ['all_?reduce|peer access|userbuffers|cudaIpc'], kernel: TensorRT-LLM's own all-reduce, avoid: set `allreduce_strategy` to `NCCL`}
  - setting: [layer=moe]
    trace: ['trtllm_?gen|deep_?gemm|cute_?dsl|triton']
    kernel: this MoE backend
    avoid: set `moe_config.backend` to `CUTLASS`
  - {setting: [layer=moe], kernel: the kernel for experts, avoid: "leave `moe_config.backend` at `AUTO`, or try another there"}
  - {setting: [layer=kv], trace: [flashinfer], kernel: FlashInfer's attention, avoid: leave `attn_backend` at `TRTLLM`}
  - {setting: [layer=kv, 'attention=(?:mla|sparse)'], kernel: the kernel for MLA, avoid: keep the KV cache in 16 bits}
  - {setting: [layer=kv], kernel: the attention kernel, avoid: "keep the KV cache in 16 bits, or set `attn_backend` to `FLASHINFER`"}
  - {setting: [layer=dense], trace: ['nvfp4|Fp4Gemm'], kernel: the NVFP4 matrix product, avoid: "name another backend in `nvfp4_gemm_config.allowed_backends`, such as `cublaslt`"}
  - {setting: [layer=dense], kernel: the kernel for dense layers, avoid: use a checkpoint in another format}
