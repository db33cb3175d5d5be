signs:
  - 'server_args=(?:serverargs|\{.model_path)|scheduler hit an exception|capture cuda graph|piecewise cuda graph failed'
  - '\bsgl[-_](?:kernel|workspace|dev)\b|mem.fraction.static|moe.runner.backend'
  - 'moe.a2a.backend|moerunnerbackend|--speculative-(?:algorithm|draft-model)|--(?:prefill|decode)-attention-backend'
  - 'not found in params_dict(?!, skip)|--model-path|/srt/'
  - ':\d\d (?:dp\d+ )?tp\d+[^\]\n]{0,20}\]'
versions: ['\bsglang(?: version|\[\w+\])?(?:==| \| |[: -] *)`?v?(?!0\.0\.0)(\d+\.\d+\.\d[\w.+]*)']
printed: 'server_args=(?=ServerArgs|\{)'
telling:
  - '(?:model_path|served_model_name|quantization|speculative_algorithm|tp_size)\W'
  - '(?:kv_cache_dtype|speculative_draft_model_path|(?:[ep]p|attn_dp)_size)\W{1,4}(?!None|auto|1\b)\w'
  - '(?:enable_(?:lora|torch_compile|dp_attention|two_batch_overlap)|disable_(?:cuda_graph|shared_experts_fusion))\W{1,3}True'
files: 'sglang/(?:srt|kernels|jit_kernel)/'
libraries: [flashinfer]
tag: v{}
folders: [
  sglang/jit_kernel/*, sglang/kernels/*, sglang/srt/arg_groups/*, sglang/srt/configs/*, sglang/srt/hardware_backend/*,
  sglang/srt/layers/*, sglang/srt/mem_cache/memory_pool.py, sglang/srt/model_executor/*, sglang/srt/model_loader/*,
  sglang/srt/models/*, sglang/srt/platforms/*, sglang/srt/server_args.py, sglang/srt/utils/*]
but: ["*/benchmark/*", "*/tests/*"]
earlier: {
  0.5.8: v0.5.8, 0.5.9: v0.5.9, 0.5.10: v0.5.10, 0.5.11: v0.5.11, 0.5.12: v0.5.12, 0.5.13: v0.5.13, 0.5.14: v0.5.14,
  0.5.15: v0.5.15, 0.5.16: v0.5.16, 0.5.17: v0.5.17, 0.5.18: v0.5.18, 0.5.19: v0.5.19}

steps:
  default_backends: leave `--attention-backend`, `--moe-runner-backend` and the GEMM backends unset
  other_attention: pass `--attention-backend triton`
  other_experts: pass `--moe-runner-backend marlin` for FP4 experts, or `--moe-runner-backend triton` for FP8 and 16-bit ones
  other_vision: pass `--mm-attention-backend sdpa`
  plain_cache: keep the KV cache in 16 bits with `--kv-cache-dtype bf16`
  float16: pass `--dtype float16`
  bfloat16: pass `--dtype bfloat16`
  own_quantization: leave `--quantization` unset
  fewer_gpus: lower `--tp-size`
  whole_experts: set `--ep-size` to the number of GPUs, which keeps each expert whole
  eager: pass `--disable-cuda-graph` (from 1.0, `--disable-decode-cuda-graph --disable-prefill-cuda-graph`)
  less_memory: lower `--mem-fraction-static`, `--chunked-prefill-size` or the largest batch of the CUDA graphs
  smaller_steps: lower `--chunked-prefill-size` or `--max-running-requests`
  more_workspace: raise `SGLANG_FLASHINFER_WORKSPACE_SIZE`, which counts bytes
  no_autotune: pass `--disable-flashinfer-autotune`
  no_speculation: do without `--speculative-algorithm`
  no_deep_gemm: set `SGLANG_ENABLE_JIT_DEEPGEMM=0`
choices:
  - layer: moe
    input: moe_runner_backend
    values: {triton: '(?<!fused_moe_)triton|fused_moe_kernel', flashinfer_cutlass: 'flashinfer_cutlass|cutlass_fused_moe', marlin: marlin, flashinfer_trtllm: trtllm}
  - {layer: dense, input: fp4_gemm_backend, values: {flashinfer_cutlass: cutlass, flashinfer_cudnn: cudnn, marlin: marlin}}
  - {layer: dense, input: fp8_gemm_backend, values: {triton: triton, cutlass: cutlass, deep_gemm: 'deep_?gemm'}}
  - layer: kv  # of ordinary attention
    input: attention_backend
    otherwise: plain_cache
    unless: ['mla|sparse|[dn]sa|sink|head.?(?:size|dim)']
    unless_log: ['gpt.oss|gemma.?4|deepseek|kimi']
    values: {triton: triton, flashinfer: flashinfer, torch_native: torch_native}
features:
  cache_scales: {title: a file of scales for the KV cache, options: [--quantization-param-path], code: 'load_kv_cache_scales|[kv]_scale', layer: kv}
  foreign_model: {title: Transformers' code for the model, options: [--model-impl transformers], code: models/transformers}
  fused_shared: {title: a forced fusion of shared experts, options: [--enforce-shared-experts-fusion], layer: moe}
  host_experts: {title: KTransformers' experts on the CPU, options: [--kt-weight-path], prose: 'ktransformers|kt-kernel', code: 'kt_ep_wrapper|kt_kernel'}
  offloading: {title: weights on the host, options: [--cpu-offload-gb], code: 'offloader\.py.{0,30}forward'}
  host_cache: {title: the hierarchical cache, options: [--enable-hierarchical-cache, --enable-lmcache, --enable-hisparse], prose: 'hicache|hisparse', code: 'hiradix|hicache|pool_host|lmcache|hisparse', layer: kv}
  lora: {title: LoRA, options: [--enable-lora, --lora-paths], prose: lora, code: '\blora|_lora(?!_rank)'}
  compiling: {title: "`torch.compile`", options: [--enable-torch-compile], code: 'torch[./]_(?:dynamo|inductor)'}
  invariance: {title: deterministic inference, options: [--enable-deterministic-inference], code: batch.invarian}
  balancing: {title: the balancer of experts, options: [--enable-eplb], prose: eplb, code: 'eplb|physical_experts', layer: moe}
  overlap: {title: overlapping batches, options: [--enable-two-batch-overlap, --enable-single-batch-overlap], prose: 'tbo|two.batch.overlap', code: 'batch_overlap|(?<![a-z])[st]bo(?![a-z])'}
  context_parallel: {title: context parallelism, options: [--enable-prefill-cp, --enable-nsa-prefill-context-parallel, --attn-cp-size, --dcp-size], prose: 'dcp|context.parallel\w*', code: '(?<![a-z])d?cp_', layer: kv}
  speculation:
    title: speculative decoding
    options: [--speculative-algorithm, --speculative-algo]
    prose: 'mtp\d?|nextn|eagle-?3?|dflash\d?|dspark|speculative decoding|draft model|drafter|with draft'
    code: '_(?:nextn|mtp|eagle3?)\.py|draft'
  all_to_all: {title: an all-to-all backend, options: [--moe-a2a-backend, SGLANG_MORI_FP4_DISP, SGLANG_MORI_FP8_DISP], prose: 'deepep|mori', code: 'deep_?ep|\bmori|dispatch_?output|token_dispatcher/(?!standard)', layer: moe}
  small_cache: {title: a quantized KV cache, options: [--kv-cache-dtype], prose: '(?:fp8\w*|(?:nv)?fp4|quantized) kv', code: 'fp8_kv|descale|quant_k_cache', layer: kv}
  pipeline: {title: pipeline parallelism, options: [--pp-size, --pp, --pipeline-parallel-size], prose: 'pp ?[2-8]', code: 'PPMissingLayer|PPProxy'}
  attention_parallel: {title: data-parallel attention, options: [--enable-dp-attention, --attn-dp-size], prose: dp.attention, code: 'dp_attention\.py|dp_(?:gather|scatter)'}
  switches: {title: a kernel that a variable turns on, options: [SGLANG_USE_AITER_*, SGLANG_OPT_*]}
  piecewise: {title: piecewise CUDA graphs, options: [--enable-piecewise-cuda-graph], code: 'piecewise|Meta tensors'}
  expert_parallel: {title: expert parallelism, options: [--ep-size, --ep, --expert-parallel-size], prose: 'ep ?[2-8]|(?<=\+ )ep|expert parallel\w*', layer: moe}
variants:
  - {log: ['\btp_size\W{1,3}1\b|--(?:tp|tp-size|tensor-parallel-size)[ =]1\b'], steps: {fewer_gpus: "", whole_experts: ""}}
  - {log: ['\bquantization\W{1,3}None'], steps: {own_quantization: ""}}
  - {log: ['\bspeculative_algorithm\W{1,3}None'], steps: {no_speculation: ""}}
  - {log: ['\bdisable_cuda_graph\W{1,3}True'], steps: {eager: ""}}
  - {log: ['ENABLE_JIT_DEEPGEMM=(?:0|false)'], steps: {no_deep_gemm: ""}}
  - {setting: ['family=(?:Pascal|Volta|Turing)'], steps: {bfloat16: ""}}
  - {setting: [attention_backend=triton], steps: {other_attention: leave `--attention-backend` unset}}
  - {setting: [moe_runner_backend=], steps: {own_experts: "leave `--moe-runner-backend` at `auto`, since each runner builds the experts in its own layout"}}
  - {setting: [attention=sparse], steps: {other_attention: try another `--dsa-prefill-backend` and `--dsa-decode-backend`}}
  - {setting: [vendor=amd], steps: {other_experts: pass `--moe-runner-backend triton`}}
  - {setting: ['method=(?:awq|gptq)'], steps: {other_experts: leave `--moe-runner-backend` at `auto`}}
  - {setting: ['family=Ampere', 'format=(?:mx)?fp[48]'], steps: {other_format: use an AWQ or GPTQ checkpoint}}
  - {setting: ['family=(?:Ada|Hopper|Blackwell)', format=], unless: ['format=\S*fp8'], steps: {other_format: "use a checkpoint in another format, such as FP8"}}
  - {setting: ['arch=gfx9[45]'], unless: ['format=\S*fp8'], steps: {other_format: use an FP8 checkpoint}}
  - {setting: ['arch=gfx1[01]\d\d'], steps: {other_format: use a 16-bit checkpoint or llama.cpp}}
  - {says: ['lora\b'], steps: {no_feature: "merge the adapter into the weights and leave out `--enable-lora`"}}
  - {says: ['speculative|\bmtp\b|\beagle'], steps: {no_feature: do without `--speculative-algorithm`}}
  - {says: ['expert.parallel'], steps: {no_feature: leave `--ep-size` at 1}}
  - {says: ['eplb\b'], steps: {no_feature: leave out `--enable-eplb`}}
  - {says: ['pipeline.parallel'], steps: {no_feature: use `--tp-size` in place of `--pp-size`}}
  - {says: ['prefix.cach|radix.cache'], steps: {no_feature: pass `--disable-radix-cache`}}
  - {says: ['dp.attention'], steps: {no_feature: do without data-parallel attention}}
detours:
  - {trace: [weight_loader], avoid: use another export of the model}
  - {trace: ['flashinfer/sampling|cached_ops/sampling|sampling_from_probs'], kernel: FlashInfer's sampler, avoid: pass `--sampling-backend pytorch`}
  - trace: ['flashinfer/comm|flashinfer_comm_fusion']
    kernel: FlashInfer's all-reduce
    avoid: pass `--enforce-disable-flashinfer-allreduce-fusion`
  - {trace: ['deep_?ep'], kernel: DeepEP, avoid: leave `--moe-a2a-backend` at `none`}
  - {trace: ['topk_v2|topk_impl|topk_transform\w*_v2'], kernel: the top-k kernel of sparse attention, avoid: set `SGLANG_OPT_USE_TOPK_V2=0`}
  - {trace: ['mega_?moe'], kernel: DeepGEMM's MegaMoE, avoid: leave `--moe-a2a-backend` at `none`}
  - {trace: [batch_invariant_ops], kernel: the kernel for deterministic inference, avoid: leave out `--enable-deterministic-inference`}
  - {trace: ['hc_prenorm'], kernel: DeepGEMM's kernel for hyper-connections, avoid: set `SGLANG_OPT_DEEPGEMM_HC_PRENORM=0`}
  - {trace: ['dsv3_(?:fused_a|router)_gemm'], unless: ['arch=sm(?:90|10\d)'], kernel: a product that is tuned for DeepSeek on data-centre GPUs, avoid: use Hopper or a B200}
  - {trace: ['flashinfer/autotuner'], kernel: FlashInfer's autotuner, avoid: pass `--disable-flashinfer-autotune`}
  - {trace: ['custom_all_reduce|peer access|cudaIpc'], kernel: SGLang's own all-reduce, avoid: pass `--disable-custom-all-reduce`}
  - {trace: ['deep_?gemm|jit/handle\.hpp|csrc/apis/\w+\.hpp|fp8_gemm_nt'], unless: [aiter], kernel: DeepGEMM, avoid: set `SGLANG_ENABLE_JIT_DEEPGEMM=0`}
  - {trace: ['(?:\b|_)aiter'], kernel: AITER, avoid: "set `SGLANG_USE_AITER=0`, and pass `--attention-backend triton`"}
  - {trace: ['attention/vision\.py'], kernel: the vision encoder's attention, avoid: pass `--mm-attention-backend sdpa`}
  - {setting: [layer=moe, moe_runner_backend=], kernel: the MoE runner that was asked for, avoid: "leave `--moe-runner-backend` at `auto`, or try another there"}
  - setting: [layer=moe]
    trace: ['flashinfer|trtllm|cutlass']
    kernel: FlashInfer's or CUTLASS's kernel for experts
    avoid: pass `--moe-runner-backend marlin` for FP4 experts, or `--moe-runner-backend triton` for FP8 and 16-bit ones
  - {setting: [layer=moe], trace: [marlin], kernel: Marlin's kernel for experts, avoid: try another `--moe-runner-backend`}
  - {setting: [layer=moe], kernel: the kernel for experts, avoid: try another `--moe-runner-backend`}
  - {setting: [layer=kv], stack: ['[dn]sa_backend|attention/[dn]sa/'], kernel: the sparse attention kernel, avoid: try another `--dsa-prefill-backend` and `--dsa-decode-backend`}
  - {trace: ['qwen_sparse_attn|attention/qsa'], unless: ['arch=sm(?:90|10\d)'], kernel: the kernel for Qwen's sparse attention, avoid: use Hopper or a B200}
  - {setting: [layer=kv], trace: ['gdn_|kda_'], kernel: the linear attention kernel, avoid: pass `--linear-attn-backend triton`}
  - {setting: [layer=kv, attention=sparse], kernel: the sparse attention kernel, avoid: try another `--dsa-prefill-backend` and `--dsa-decode-backend`}
  - {setting: [layer=kv, attention_backend=triton], kernel: Triton's attention, avoid: "leave `--attention-backend` unset, or try another there"}
  - {setting: [layer=kv], trace: ['flashinfer|trtllm'], kernel: FlashInfer's attention, avoid: pass `--attention-backend triton`}
  - {setting: [layer=kv], trace: ['flash.?(?:att|mla)'], kernel: FlashAttention, avoid: "pass `--attention-backend flashinfer`, or `triton`"}
  - {setting: [layer=kv], log: ['gemma.?(?:4|3n)|gpt.oss'], trace: [triton], kernel: Triton's attention, avoid: keep the KV cache in 16 bits}
  - {setting: [layer=kv], trace: [triton], kernel: Triton's attention, avoid: "pass `--attention-backend flashinfer`, or `torch_native`"}
  - {setting: [layer=kv], kernel: the attention kernel, avoid: "leave `--attention-backend` unset, or try `triton` there"}
  - {says: ['gemm_a8w8|gemm_a4w4'], kernel: AITER's matrix product, avoid: set `SGLANG_USE_AITER=0`}
  - {setting: [layer=dense], trace: [fp4], kernel: the FP4 matrix product, avoid: "pass `--fp4-gemm-backend flashinfer_cutlass`, or `marlin`"}
  - {setting: [layer=dense], trace: [fp8], kernel: the FP8 matrix product, avoid: pass `--fp8-gemm-backend triton`}
  - stack: ['piecewise_cuda_graph|prefill_cuda_graph']
    kernel: the CUDA graph for prefill
    avoid: pass `--disable-prefill-cuda-graph` (before 0.5.14, `--disable-piecewise-cuda-graph`)
  - {stack: ['srt/speculative/'], kernel: speculative decoding, avoid: do without `--speculative-algorithm`}
  - {stack: ['hiradix|hicache|memory_pool_host'], kernel: the hierarchical cache, avoid: do without `--enable-hierarchical-cache`}
  - {log: ['--[dn]sa-(?:prefill|decode)-backend'], kernel: the sparse attention kernel that was asked for, avoid: leave `--dsa-prefill-backend` and `--dsa-decode-backend` unset}
  - {setting: [quantization=humming], kernel: Humming, avoid: leave `--quantization` unset}
  - {setting: [moe_runner_backend=], avoid: "leave `--moe-runner-backend` at `auto`, or try another there"}
  - says: ['illegal.?(?:memory|address|instruction)|launch.?fail|misaligned|EXECUTION_FAILED']
    avoid: pass `--attention-backend triton`, and then try another `--moe-runner-backend`
