# SGLang's own failures that a shared symptom would explain less well.
- says: ['size of tensor a .{1,12} must match|\.shape == |Attempted to load weight']
  stack: ['(?:deepseek|glm5\w*)_nextn\.py', 'load_weights|weight_loader']
  log: ['modelopt_fp4']
  setting: [engine=sglang]
  cause: >-
    The draft model failed to load, after the main one had loaded. With `modelopt_fp4` SGLang builds this MTP layer
    unquantized, as NVIDIA's exports store it, and most likely this checkpoint has it in NVFP4.
  fix: Give `--speculative-draft-model-path` a checkpoint whose MTP layer is unquantized, or do without `--speculative-algorithm`. Or {upgrade}.
  url: https://github.com/sgl-project/sglang/pull/37322
- says: ['.']
  stack: ['draft_worker|eagle_worker|_nextn\.py|_mtp\.py', 'load_weights|weight_loader']
  setting: [engine=sglang, 'ratio=[28] tensor=smaller']
  cause: The checkpoint holds the draft model's layer packed in 4 bits, as the factor between the sizes shows, and SGLang built it unquantized.
  fix: "{upgrade}, or give `--speculative-draft-model-path` a draft that is unquantized. Otherwise {no_speculation}."
- says: ['size of tensor a .{1,12} must match|\.shape == |exceeds dimension size|^KeyError|Attempted to load weight']
  stack: ['draft_worker|eagle_worker|_nextn\.py|_mtp\.py', 'load_weights|weight_loader']
  setting: [engine=sglang]
  unless_log: [EAGLE3, STANDALONE, DFLASH]
  cause: >-
    The draft model failed to load, after the main one had loaded. If the checkpoint is quantized, most often it leaves its MTP layer
    unquantized, and SGLang built that layer in the main model's quantization.
  fix: "{upgrade}, or pass `--speculative-draft-model-quantization unquant`. Otherwise do without `--speculative-algorithm`."
- says: ['size of tensor a .{1,12} must match|exceeds dimension size']
  log: ['SGLANG_DSV4_FP4_EXPERTS=(?:0|false)', 'v4.(?:flash|pro)(?![\w-]*(?:fp8|base))']
  unless: ['\bforward']
  cause: "`SGLANG_DSV4_FP4_EXPERTS=0` builds DeepSeek V4's experts in FP8, and the original checkpoint stores them as packed MXFP4."
  fix: Unset `SGLANG_DSV4_FP4_EXPERTS`, or use a checkpoint that was converted to FP8.
- says: ['size of tensor a .{1,12} must match|\.shape == |exceeds dimension size|^KeyError|to load weight']
  log: ['w4afp8', 'nvfp4']
  unless: ['\bforward']
  setting: [engine=sglang, 'version=0\.(?:[0-4]|5\.(?:\d|1[0-4]))\b']
  cause: >-
    Most likely the checkpoint is ModelOpt's `MIXED_PRECISION`, with NVFP4 and FP8 layers, and this release takes it for
    W4AFP8.
  fix: Upgrade to 0.5.15 or later, and leave `--quantization` unset.
  url: https://github.com/sgl-project/sglang/pull/30078
- says: ['size of tensor a .{1,12} must match|exceeds dimension size']
  trace: [_load_w2]
  log: [gptq]
  setting: [engine=sglang]
  unless_log: ['\b(?:tp|tensor.parallel)(?:.size)?\W{1,3}1\b']
  cause: >-
    Most likely the scales of the GPTQ experts' down projection were sized for the whole layer, and one GPU loads only its
    share. Releases before 1.0.1 have that bug. Otherwise the share holds no whole number of groups.
  fix: Upgrade to 1.0.1 or later, or pass `--quantization moe_wna16`. Otherwise {whole_experts}, or {fewer_gpus}.
  url: https://github.com/sgl-project/sglang/pull/19938
- says: ['shapes cannot be multiplied|requires a dense .{0,30}lm_head|same dtype']
  trace: ['compute_base_logits|compute_candidates|_lm_head|_get_logits|target lm_head']
  unless: ['same dtype(?!.{0,60}(?:float8|byte|unsigned char|int))']  # two 16-bit types show no quantized head
  stack: ['dflash|dspark|eagle|_mtp\.py|nextn|speculative']
  log: ['fp4|fp8|awq|gptq|int4|lm_head']
  setting: [engine=sglang]
  cause: The draft model borrows the main model's `lm_head` and multiplies by its weight directly, and most likely this checkpoint quantizes that layer.
  fix: Upgrade SGLang, whose DFlash and DSpark take such a head from 0.5.19. Or use an export that leaves `lm_head` unquantized, or {no_speculation}.
  url: https://github.com/sgl-project/sglang/pull/34742
- says: ['UnquantizedLinearMethod\.(?:create_weights|apply)\(\)|.UnquantizedLinearMethod. object has no attribute .create_moe_runner']
  unless: ['layers/linear\.py|layer=dense']
  setting: [engine=sglang]
  cause: The checkpoint's list of ignored layers matches a layer of experts, and this release then gives it the method for a dense layer. The GPU plays no part.
  fix: "{upgrade}, or narrow the patterns of ignored layers in `config.json` so that they miss the experts."
  url: https://github.com/sgl-project/sglang/pull/9248
- says: ['(?:Unknown|Invalid) quantization method: torchao', 'unrecognized arguments: --torchao-config']
  setting: [engine=sglang]
  cause: SGLang reads no checkpoint that torchao has quantized. `--torchao-config`, which quantized 16-bit weights as they loaded, was removed in 0.5.18.
  fix: Use an AWQ, GPTQ or FP8 checkpoint, or load the 16-bit one with `--quantization fp8`.
- says: ['^KeyError: .{0,80}experts\.w(?:13|2)_(?:qweight|qzeros|scales)', 'quant_method is not None']
  setting: [engine=sglang, 'quantization=awq(?!_)']
  unless: ['vendor=amd|layers/linear\.py']
  cause: "`--quantization awq` keeps the model off Marlin, and plain `awq` has no method for experts. They are built unquantized, and their packed weights do not load."
  fix: Leave `--quantization` unset, or pass `--quantization awq_marlin` or `moe_wna16`.
- says: ['^KeyError: .{0,80}experts\.w(?:13|2)_(?:qweight|qzeros|scales)', "name '(?:awq|gptq)_marlin_moe_repack' is not defined"]
  setting: [engine=sglang, vendor=amd]
  cause: AWQ and GPTQ experts need Marlin in this release, which AMD GPUs do not have.
  fix: Serve the checkpoint with vLLM, or use an FP8 one. Symmetric compressed-tensors INT4 runs too, if only the experts are quantized.
- says: ['size of tensor a .{1,12} must match|exceeds dimension size']
  stack: ['fused_moe_triton/layer\.py']
  log: ['compressed.?tensors', 'symmetric\W{1,4}false|weight_zero_point|[-_]asym\b']
  unless: ['\bforward']
  setting: [engine=sglang]
  cause: Most likely the checkpoint's compressed-tensors experts have zero points, which SGLang's loader expects in AWQ's layout.
  fix: Use a symmetric checkpoint or one of method `awq`, or serve this one with vLLM.
  url: https://github.com/sgl-project/sglang/pull/39510
- says: ["'ReplicatedLinear' object has no attribute 'weight'"]
  stack: ['deepseek_v2\.py|deepseek_common|glm4_moe_lite']
  unless: ['indexer']
  setting: [engine=sglang]
  cause: >-
    The model's MLA attention reads the `weight` of its fused first projection, and this checkpoint stores that layer packed, as
    compressed-tensors INT4 and NVFP4 do. SGLang expects that only of AWQ. The GPU plays no part.
  fix: "{upgrade}, or use a checkpoint that leaves attention unquantized, as NVIDIA's NVFP4 exports do."
  url: https://github.com/sgl-project/sglang/issues/25331
- says: ["'MergedColumnParallelLinear' object has no attribute 'weight'"]
  trace: ['models/glm4v?_moe\.py']
  setting: [engine=sglang]
  cause: GLM-4.5's code reads the `weight` of its shared expert, and this checkpoint stores that layer packed. SGLang expects that only of AWQ. The GPU plays no part.
  fix: Use a checkpoint of method `awq`, an FP8 one, or one that leaves the shared expert unquantized. Or {upgrade}.
- says: ["'(CompressedTensors|Quark|ModelOpt)\\w*Method' object has no attribute 'quant_config'", "'(?!Fp8)\\w+Config' object has no attribute 'weight_block_size'"]
  setting: [engine=sglang]
  cause: The model's code takes a quantized layer for one of method `fp8` and reads its block size, and this checkpoint is of another method. The GPU plays no part.
  fix: "{upgrade}, or use a block-scaled checkpoint of method `fp8`, such as the model's own."
  url: https://github.com/sgl-project/sglang/issues/11899
- says: ["name '(?:WNA16_SUPPORTED_\\w+|W4A16SPARSE24_SUPPORTED_BITS)' is not defined"]
  setting: [engine=sglang]
  cause: Old SGLang releases borrow their schemes for compressed-tensors INT4 from vLLM, which is not installed.
  fix: "{upgrade}, which has its own."
- says: ['illegal memory access']
  stack: ['mxfp4_marlin_moe|swiglu_limit_func']
  log: ['--ep(?:-size)?[ =](?!1\b)\d|\bep_size\W{1,3}(?!1\b)\d|\bEP\d+\]']
  setting: [engine=sglang]
  unless: ['version=(?:[1-9]|0\.5\.(?:1[7-9]|2\d))']
  cause: >-
    The crash showed in the MXFP4 experts, with expert parallelism on. Most likely Marlin read outside its weights, since before
    0.5.17 it is not told which of DeepSeek V4's experts are on other GPUs.
  fix: Upgrade to 0.5.17 or later, or leave `--ep-size` at 1.
  url: https://github.com/sgl-project/sglang/pull/28170
- says: ['out of memory']
  stack: ['upcast_from_mxfp|dequant_mxfp4|mxfp4_dequant']
  setting: [engine=sglang]
  unless: ['quark|layer=dense']
  cause: The MXFP4 experts went to the runner `triton`, for which SGLang expands them to BF16, nearly four times their size. From 1.0.1 that is the default on Ampere and Ada.
  fix: From Hopper on, leave `--moe-runner-backend` at `auto`. On older GPUs, serve the model with vLLM or llama.cpp, which keep the 4 bits, or use more GPUs.
- says: ['Tensor match failed|must be .{0,20}bf(?:loat)?16']
  and: ['float8|fp8']
  trace: ['dsv3_fused_a_gemm']
  setting: [engine=sglang]
  cause: SGLang chose a BF16 kernel for MLA's first projection as it built the model, and `--quantization` then turned that layer into FP8.
  fix: Upgrade to 0.5.17 or later, which chooses after loading. Or use a checkpoint that is already quantized.
  url: https://github.com/sgl-project/sglang/pull/31510
- says: ['mat_a must be a 2D tensor']
  setting: [engine=sglang]
  cause: The INT8 matrix product takes only flat inputs, and this release hands it a batch of them, most often in a quantized vision tower.
  fix: Upgrade to 1.0.1 or later, or use a checkpoint that leaves the vision tower unquantized. Or pass `--quantization w8a8_int8`, whose recent releases flatten them.
  url: https://github.com/sgl-project/sglang/pull/15346
- says: ['must be multiple of \d+ (?:bytes )?for memory alignment']
  setting: [engine=sglang]
  cause: >-
    CUTLASS's FP8 and INT8 matrix products need sizes that are multiples of 16, and one layer's is not. Most often that is a vision
    layer, which the checkpoint or `--quantization` quantizes, or one that tensor parallelism cut.
  fix: "{fewer_gpus}, or use a checkpoint that leaves the vision tower unquantized. Or {upgrade}."
- says: ['Unsupported SM version|Failed to initialize GEMM|No implemented|no kernel image']
  trace: ['cutlass_fp4_group_mm|cutlass_moe_fp4']
  setting: [engine=sglang, 'arch=sm(?:110|12[01])']
  cause: The NVFP4 experts went to SGLang's own CUTLASS kernel, which this build does not have or cannot start for {gpu}. 0.5.16 removed that kernel.
  fix: Pass `--moe-runner-backend flashinfer_cutlass`, or {upgrade}.
  url: https://github.com/sgl-project/sglang/pull/17421
- says: ['gemm1_weights must be fp8']
  log: ['deepseek.?v4']
  setting: [engine=sglang]
  cause: DeepSeek V4's experts, or those of its MTP layer, are packed MXFP4, and they went to the FP8 kernel of the runner `flashinfer_trtllm`.
  fix: Pass `--moe-runner-backend flashinfer_mxfp4`. For an NVFP4 checkpoint, {upgrade}, or {no_speculation}.
  url: https://github.com/sgl-project/sglang/pull/25820
- says: ['fp8e4nv (?:data type is )?not supported', 'CUDA error: invalid argument|Unsupported architecture']
  trace: ['[dn]sa_indexer|attention/[dn]sa/|paged_mqa']
  setting: [engine=sglang, 'arch=sm8']
  cause: >-
    The model has sparse attention, as DeepSeek V3.2, V4 and GLM-5 do. Its indexer computes in FP8, whatever the checkpoint's format, with
    kernels that are written for Hopper and newer.
  fix: Use Hopper or Blackwell, or serve the model with llama.cpp. Another quantization or KV cache type does not help.
  url: https://github.com/sgl-project/sglang/issues/28618
- says: ['fp8e4nv (?:data type is )?not supported']
  setting: [engine=sglang, layer=dense]
  cause: A dense FP8 layer went to a Triton kernel, which has no e4m3 type before Ada. This release does not fall back to Marlin for it.
  fix: "{upgrade}, and leave `--fp8-gemm-backend` unset. Or use an AWQ or GPTQ checkpoint."
- says: ['not support(?:ed)? output type\W+(?:fp4x2|float4)']
  setting: [engine=sglang, 'arch=gfx9(?!5)']
  cause: The checkpoint quantizes activations to MXFP4, and AITER has kernels for that only on the MI350 family.
  fix: Use an FP8 checkpoint. Or {upgrade}, which can run Quark's MXFP4 experts weight-only on the MI300 family.
- says: ['(?:Unknown|Invalid) quantization method: ([\w-]*)']
  setting: [engine=sglang]
  cause: SGLang has no method of the name that the checkpoint's config, or `--quantization`, gives. The name is `{it}`.
  fix: "Use a checkpoint of a method that the message lists, such as FP8 or AWQ. If the method is new, {upgrade}. {own_quantization}."
- says: ['size of tensor a .{1,12} must match the size of tensor b']
  log:
    - 'glm.?[45]|deepseek.?[vr]|kimi|shared experts fusion optimization enabled|qwen3[._][5-9].{0,40}mxfp4'
    - 'fp4|awq|gptq|int4|w4a|compressed.tensors|quark'
  setting: [engine=sglang, 'ratio=2 |format=(?:awq|gptq).* ratio=8 |method=compressed.* ratio=8 ']
  unless: ['\bforward|linear\.py|parameter\.py|embedding|vision|visual|kv_b_proj|post_load_weights|process_weights_after']
  unless_log: ['--disable-shared-experts-fusion|disable_shared_experts_fusion\W{1,3}True|fusion optimization is disabled']
  cause: >-
    Most likely SGLang fused the shared expert into the routed ones, while this checkpoint packs the routed experts in 4
    bits and leaves the shared one unquantized. The factor between the sizes fits that.
  fix: Pass `--disable-shared-experts-fusion`, or upgrade SGLang, which checks more checkpoints for that. Otherwise mend the list of ignored layers in `config.json`.
  url: https://github.com/sgl-project/sglang/issues/29562
- says: ['^KeyError: .{0,80}(?:gate_gate_up_proj|qkqkv_proj)']
  setting: [engine=sglang]
  cause: >-
    The checkpoint and SGLang disagree on whether a fused layer is quantized, so the loader found no place for a part and
    renamed it twice. Most often the config excludes the parts, and this release does not match them to the fused layer. The GPU plays no part.
  fix: "{upgrade}, or add the fused name, `gate_up_proj` or `qkv_proj`, to the excluded layers in `config.json`."
  url: https://github.com/sgl-project/sglang/pull/13594
- says: ['exceeds dimension size|Attempted to load weight']
  log: ['mimo.?v2']
  stack: ['load_qkv_weight|default_weight_loader']
  setting: [engine=sglang]
  cause: >-
    Most likely attention is split over more GPUs than this checkpoint allows. MiMo V2's FP8 projections for q, k and v are
    stored for a fixed number of shares, 4 for Flash and 8 for Pro, and their blocks of scales cannot be cut further.
  fix: >-
    Use that `--tp-size`. For twice as many GPUs, add `--attn-dp-size 2`, which older releases spell
    `--dp-size 2 --enable-dp-attention`.
  url: https://github.com/sgl-project/sglang/pull/23808
- says: ["^KeyError: .{0,60}shared_experts?\\."]
  setting: [engine=sglang]
  unless_log: ['--disable-shared-experts-fusion|disable_shared_experts_fusion\W{1,3}True|fusion optimization is disabled']
  cause: >-
    The loader has no place for a tensor of the shared expert. Most likely SGLang fused that expert into the routed ones. Otherwise
    it built the expert in another quantization than the checkpoint stores.
  fix: Pass `--disable-shared-experts-fusion`, or {upgrade}.
- says: ['\.shape == |size of tensor a .{1,12} must match|exceeds dimension size']
  log: ['Parameter (?!\S*\.[qkv]_scale)(\S+(?:scale|scale_2|scale_inv|packed|qweight|qzeros|scales)) not found in params_dict']
  unless: ['\bforward']
  cause: >-
    Most likely the checkpoint quantizes a layer that this release builds unquantized: it found no place for `{it}`, and the packed
    weights then have the wrong shape.
  fix: "{upgrade}, or use an export that leaves this layer unquantized."
- says: ['PTXAS error|tile::(?:gather|scatter)4|num_stages >= 1|Must use persistent kernel|Only Hopper swizzling|out of resource: shared memory']
  trace: ['triton_kernels/|matmul_ogs|tile::(?:gather|scatter)4']
  setting: [engine=sglang]
  unless: ['arch=(?:sm90|sm10\d|gfx)|gpu-name.{0,40}not defined']
  cause: >-
    MXFP4 experts, as in gpt-oss, went to `triton_kernels`, which chose instructions or tiles for a data-centre GPU. RTX
    Blackwell, DGX Spark and Ada lack those instructions, or the shared memory.
  fix: Upgrade SGLang. From 0.5.10 it chooses tiles that fit RTX Blackwell. `--moe-runner-backend triton` runs too, but expands the experts to BF16.
  url: https://github.com/sgl-project/sglang/pull/20040
- says: ['(?:float32|bfloat16) is not supported for quantization method (\w+)\. Supported dtypes: \[torch\.float16\]']
  setting: [engine=sglang]
  unless_log: ['gemma.?[23]|float16 is not supported']
  cause: The kernels of the method `{it}` run only in float16, and the model runs in another type.
  fix: "{float16}."
- says: ["name '(?:dynamic_mxfp4_quant|gemm_afp4wfp4\\w*)' is not defined"]
  setting: [engine=sglang]
  unless: ['arch=gfx950']
  cause: The checkpoint is Quark's MXFP4, whose kernels come from AITER and are for AMD's MI350 family. SGLang does not check for them.
  fix: Use an FP8 checkpoint, or on NVIDIA's GPUs an NVFP4 or AWQ one. On an MI350, use the official ROCm image.
- says: ['requested via --fp8-gemm-backend=(\w+), but']
  cause: "`--fp8-gemm-backend {it}` was asked for, and that backend does not run on {gpu} or is not installed."
  fix: Leave `--fp8-gemm-backend` at `auto`, or pass `triton`.
- says: ['--[\w-]+[ =]\w+ (?:on \S+ )?(?:is \w+ \w+ and )?requires (--[\w-]+[ =][\w-]+)(?:[,.;]| \(|$)']
  setting: [engine=sglang]
  cause: The option that the message starts with, which SGLang may have set by default, runs only together with `{it}`.
  fix: Pass `{it}`, or give the first option another value.
- says: ['(?:requires?|needs) (--[\w-]+[ =](?:\d+|[a-z0-9]+_\w+|none|triton|marlin|bfloat16))(?:[.;] |;|\.?$|, got)']
  setting: [engine=sglang]
  unless: ['\bor\b|\band\b']
  cause: The model, format or option that the message names runs only together with `{it}`.
  fix: Pass `{it}`.
- says: ['Error: (--[\w-]+(?:[ =]\w+)?) (?:requires (?:an? )?(?:CUDA )?(?:SM\d|gfx\d|Blackwell|Hopper)|is SM\d+-only)']
  setting: [engine=sglang]
  cause: "`{it}` runs only on the GPUs that the message lists, and {gpu} is not among them."
  fix: Leave out `{it}`.
- says: ['not (?:support|implement).{0,160}[;.] use (--moe-runner-backend[ =]\w+)']
  setting: [engine=sglang]
  cause: The MoE runner that was asked for or chosen does not take this model's experts, for the reason that the message gives.
  fix: Pass `{it}`.
- says: ['GEMM (?:initialization|execution) failed|TMA descriptor|GEMM implementation not supported|No implemented|no kernel image|Error Internal']
  trace: ['cutlass_w4a8|w4afp8\.py']
  setting: [engine=sglang]
  unless: ['arch=sm90']
  cause: The checkpoint is W4AFP8, and sglang-kernel's kernel for such experts is written only for Hopper. SGLang does not check the GPU.
  fix: Use Hopper, or another checkpoint, such as NVFP4 on Blackwell or AWQ. No `--moe-runner-backend` helps.
  url: https://github.com/sgl-project/sglang/issues/17494
- says: ['\bK % 4 == 0|Unsupported arch|No supported CUDA architectures.{0,40}\[10\b|Error occurred when running GEMM']
  stack: ['quantization/mxfp4|trtllm_\w+_moe|moe_runner/flashinfer_trtllm|trtllm_batched_gemm']
  setting: [engine=sglang, 'arch=sm(?:110|12[01])']
  unless: ['deep_?gemm']
  cause: The experts went to FlashInfer's TRTLLM-Gen kernels, which exist only for the B200 family. This release takes {gpu} for one of those.
  fix: >-
    For NVFP4 pass `--moe-runner-backend flashinfer_cutlass`, for FP8 `triton`, and for gpt-oss `triton_kernel`. Or {upgrade}, and
    leave the option at `auto`.
  url: https://github.com/flashinfer-ai/flashinfer/issues/2122
- says: ['Assertion failed: input_activations']
  log: ['dp.attention|two.batch.overlap|attn.dp.size']
  cause: A GPU had no tokens in this step, as happens with data-parallel attention or two-batch overlap, and FlashInfer's kernel for experts takes no empty batch.
  fix: "{upgrade}. Until then, leave out `--enable-two-batch-overlap`, or {other_experts}."
  url: https://github.com/sgl-project/sglang/issues/38773
- says: ["name 'deep_gemm' is not defined"]
  setting: [engine=sglang]
  cause: >-
    SGLang left DeepGEMM off, as it does before Hopper, in older releases on RTX Blackwell, and with
    `SGLANG_ENABLE_JIT_DEEPGEMM=0`. This model's hyper-connections, indexer or experts call it regardless.
  fix: >-
    If the traceback shows `hc_prenorm`, set `SGLANG_OPT_DEEPGEMM_HC_PRENORM=0`. Otherwise unset `SGLANG_ENABLE_JIT_DEEPGEMM`, or
    {upgrade}, which has DeepGEMM for RTX Blackwell.
  url: https://github.com/sgl-project/sglang/issues/37105
- says: ['(?:q|kv)_scale\.has_value']
  setting: [engine=sglang]
  cause: AITER's MLA kernel needs scales for an FP8 KV cache. This checkpoint has none, and releases before 0.5.10 pass no default.
  fix: Upgrade to 0.5.10 or later, or {plain_cache}.
  url: https://github.com/sgl-project/sglang/pull/19935
- says: ['Unsupported (?:lhs|rhs) dtype fp8|Both operands must be same dtype.{0,40}fp8']
  setting: ['layer=kv|small_cache=on']
  unless: ['layer=(?:moe|dense)|/lora/|lora=on']
  cause: >-
    Triton's attention got keys or values straight from the FP8 KV cache, and cannot multiply them with 16-bit queries. That happens
    for a cached prefix, or where layers share a cache, as in the small Gemma models.
  fix: "{plain_cache}, or {upgrade}."
  url: https://github.com/sgl-project/sglang/pull/22615
- says: ['Unsupported head_dim: (\d+)', 'failed to dispatch head_?dim (\d+)']
  unless: ['norm|rope|rotary|vision']
  setting: [engine=sglang]
  cause: FlashInfer has attention kernels only for some head sizes, such as 64, 128 and 256, and this model's is {it}.
  fix: "{other_attention}."
- says:
    - 'source_location(?:::current\W+ did not|: No such|\W+ (?:is undefined|in namespace|is not a member|has not been))|no member \W?source_location'
    - 'fatal error: (?:concepts|bit|ranges|span|version): No such|c\+\+20.{0,30}(?:not defined|unrecognized)|unrecognized.{0,30}c\+\+20'
  and: ['error|fatal']
  setting: [engine=sglang]
  cause: SGLang compiles some kernels on first use as C++20, and this host's nvcc or C++ compiler is too old for that.
  fix: Install CUDA 12.8 or later with GCC 11 or later, put both first on `PATH` and set `CUDA_HOME`. Or use the official image.
- says: ["^KeyError: '[\\w.]*\\.(?:input_scale|weight_scale(?:_2)?|[kv]_scale)'"]
  log: ['nvidia/|modelopt|hf_quant_config|nvfp4']
  setting: [engine=sglang]
  unless_log: ["quant(?:ization)?[ =]'?modelopt", 'compressed.tensors|redhatai/']
  cause: >-
    SGLang built a layer without the scale that the checkpoint has. Most likely the checkpoint is ModelOpt's, and SGLang did not read
    its `hf_quant_config.json`. Otherwise this release leaves that one layer unquantized.
  fix: Pass `--quantization modelopt` for FP8 or `modelopt_fp4` for NVFP4, or {upgrade}.
- says: ['size_[nk] = \d+,? (?:is )?not divisible by|Invalid thread config|\.shape == ']
  log: ['Parameter (\S+)\.weight not found in params_dict', 'gptq|awq|int4|autoround|w4a16']
  unless_log: ['Parameter \S*(?:mtp|visual|shared_expert)\S* not found']
  cause: >-
    Most likely the checkpoint stores `{it}` unquantized, and SGLang built that layer quantized, since the config does not exclude it under
    SGLang's name. The empty layer then does not fit its kernel.
  fix: >-
    Exclude the layer in the quantization config, by `ignore`, `modules_to_not_convert` or for GPTQ a `-:` pattern in `dynamic`.
    Name the fused layer and its parts. Or {upgrade}.
  url: https://github.com/sgl-project/sglang/issues/38854
- says: ['HIPBLAS_STATUS_NOT_SUPPORTED']
  stack: ['modelopt']
  setting: [engine=sglang]
  unless: ['arch=gfx(?!942)']
  cause: The MI300 family computes FP8 in its own variant, `e4m3fnuz`, and this release leaves a ModelOpt checkpoint's weights in `e4m3fn`. hipBLASLt refuses the mix.
  fix: "{upgrade}, or use a checkpoint of method `fp8` or `quark`, whose weights it converts."
  url: https://github.com/sgl-project/sglang/pull/35111
- says: ['size_n = (\d\d),? (?:is )?not divisible by']
  log: ['qwen3[._-]?(?:[5-9](?!b)|next)|in_proj_(?:ba|a|b)\b']
  setting: [engine=sglang]
  cause: >-
    Marlin needs an output size that is a multiple of 64, and one layer has {it}. In this family that is most often a gate of the linear
    attention, `in_proj_a` or `in_proj_b`, which the checkpoint quantizes or SGLang built quantized.
  fix: "{upgrade}, or use a checkpoint that leaves the linear attention unquantized. If the model is split, {fewer_gpus}."
  url: https://github.com/sgl-project/sglang/issues/19406
- says: ['scalar_type\(\) ==|dtypes? (?:mis)?match|same dtype|Mismatched type for|block redefines it as']
  stack: ['conv_state|causal_conv1d|type for col\d|KERNEL_WIDTH']
  unless: ['engine=(?!sglang|unknown)|(?:indices|query_start_loc|has_initial_state)\w*\.scalar_type']
  cause: A hybrid model's convolution states are kept in bfloat16, and the model runs in float16, as an AWQ or GPTQ checkpoint may ask.
  fix: Pass `--dtype bfloat16`, or set `SGLANG_MAMBA_CONV_DTYPE=float16`.
- says: ['Sparse Attention Forward Kernel is only supported on']
  stack: ['_forward_prefill_sparse']
  setting: [engine=sglang]
  cause: DeepSeek V4's prefill goes to FlashMLA's sparse kernel by default, and that exists only for Hopper and the B200 family.
  fix: Set `SGLANG_OPT_FLASHMLA_SPARSE_PREFILL=0`, or {upgrade}.
  url: https://github.com/sgl-project/sglang/issues/31578
- says: ['fmhaRunner.{0,200}Unsupported architecture|Sparse Attention .{0,30}only supported on|allowed dynamic shared memory size']
  setting: [engine=sglang, attention=sparse]
  unless: ['arch=sm10\d']
  cause: >-
    The model has sparse attention, as DeepSeek V3.2 and GLM-5 do, and the kernel that was chosen for it is written for
    Hopper or the B200 family. Other GPUs lack its instructions or its shared memory.
  fix: >-
    Use such a GPU, or {upgrade}. On RTX Blackwell and DGX Spark, `flashinfer_sparse_mla` takes some of these models from 0.5.17, as
    `--dsa-prefill-backend` and `--dsa-decode-backend`. `--attention-backend` does not help.
  url: https://github.com/sgl-project/sglang/issues/40286
- says: ['No processor registered for architecture|Cannot find model module']
  cause: >-
    SGLang has no code for this model, or for its processor. Either the release is older than the model, or that code's
    import failed, as when a kernel library is missing or does not load on {gpu}. SGLang only logs that and goes on.
  fix: "{upgrade}, in a build for this GPU. Look above for `Ignore import error`, and mend the import that it names."
