signs: ['\btllm', '\btrt-?llm[-\]](?:serve|build|bench| )']
versions: ['tensorrt[- _]llm(?: version:? *|==|/release:| )v?(\d+\.\d+\.\d[\w.+]*)']
files: 'cpp/tensorrt_llm/|(?<!cpp/)tensorrt_llm/'
libraries: [flashinfer]
tag: v{}

steps:
  default_backends: leave `attn_backend` and `moe_config.backend` at their defaults
  other_attention: try the other `attn_backend`, `TRTLLM` or `FLASHINFER`
  other_experts: try another `moe_config.backend`, such as `CUTLASS`
  plain_cache: keep the KV cache in 16 bits, with `kv_cache_config.dtype` at `auto` and a checkpoint that does not quantize it
  fewer_gpus: lower `--tp_size`
  whole_experts: set `--ep_size` to the number of GPUs, which keeps each expert whole
  eager: set `cuda_graph_config` to `null`
  less_memory: lower `kv_cache_config.free_gpu_memory_fraction`, `max_batch_size`, `max_num_tokens` or `max_seq_len`
  no_deep_gemm: try another `moe_config.backend` than `DEEPGEMM`
  reinstall: use NVIDIA's container of this release, or install it into a fresh environment with the PyTorch that it pins
detours:
  - {trace: ['all_?reduce|peer access|userbuffers'], kernel: TensorRT-LLM's own all-reduce, avoid: set `allreduce_strategy` to `NCCL`}
  - setting: [layer=moe]
    trace: ['trtllm_?gen|deep_?gemm|cute_?dsl|triton']
    kernel: this MoE backend
    avoid: set `moe_config.backend` to `CUTLASS`
  - {setting: [layer=moe], kernel: the kernel for experts, avoid: "leave `moe_config.backend` at `AUTO`, or try another there"}
  - {setting: [layer=kv], trace: [flashinfer], kernel: FlashInfer's attention, avoid: leave `attn_backend` at `TRTLLM`}
  - {setting: [layer=kv], kernel: the attention kernel, avoid: "keep the KV cache in 16 bits, or set `attn_backend` to `FLASHINFER`"}
