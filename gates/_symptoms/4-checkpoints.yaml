# Checkpoints that the loader cannot read. The GPU picks the kernel, and so a layer's tensors: rule it out only where the words do.
# TensorRT-LLM asks the checkpoint for each layer's tensors. The later rules for a KeyError are of engines that do the reverse.
- says: ["^KeyError: '((?:[\\w.]*\\.)?(?:q?weight\\w*|bias|qzeros|g_idx|\\w*scales?(?:_inv|_2)?|\\w+_proj\\w*)|[\\w.]*experts\\.[\\w.]*)'"]
  setting: [engine=tensorrt-llm]
  cause: >-
    The loader asks for the tensor `{it}`, and most likely the checkpoint lacks it. The export names, fuses or quantizes
    that layer otherwise than this release expects for the model. The GPU plays no part.
  fix: "{upgrade}, or use the model's original checkpoint or ModelOpt's export of it. Or serve this one with vLLM or SGLang."
- says: ['^KeyError|no module or parameter named|not initialized from checkpoint']
  and: ['language_model\.language_model\.']
  cause: >-
    The tensors' names repeat the prefix `language_model`, so they match no layer. Some versions of Transformers and of the
    quantization tools save a multimodal model that way. The GPU plays no part.
  fix: Rename the tensors and their index to the original model's names, or save the checkpoint again with a newer Transformers and tool.
  url: https://github.com/vllm-project/llm-compressor/issues/2568
- says: ['^KeyError|no module or parameter named|Unknown quantization method|\.shape == ']
  log: ['mlx-community/|-mlx-\dbit|(?:named|KeyError:) .[\w.]+\.biases\b']
  cause: The checkpoint is in MLX's quantization, for Apple's chips, which {engine} does not read on this GPU.
  fix: Use an AWQ, GPTQ, FP8 or NVFP4 checkpoint of the model.
- says: ['^KeyError: .(?:model\.)?(?:midlayer\.|[dt]2[dt]\b)']
  cause: The checkpoint is an EAGLE-3 draft head, and was loaded as a whole model. Its `architectures` names no draft class that this release has, or it was given as the main model.
  fix: Give it as the draft model of the method EAGLE-3. If you did, {upgrade}, or use a head that was exported for {engine}.
- says: ['GatedRepoError|gated repo|RepositoryNotFoundError']
  cause: The hub has no such repository, or shows it only to a user who has accepted its terms. The GPU plays no part.
  fix: Check the name, accept the terms on the model's page, and set `HF_TOKEN`.
- says: ["couldn't connect to 'https|LocalEntryNotFoundError|OfflineModeIsEnabled|HfHubHTTPError: (?:5\\d\\d|429)"]
  cause: The hub cannot be reached or does not answer, and the engine needs it for the model's files. The GPU plays no part.
  fix: Try again later, or download the model elsewhere and pass its folder, or set `HF_ENDPOINT` to a mirror.
- says: ['downloading or loading vocab file|invalid tiktoken vocab file']
  cause: gpt-oss's tokenizer library fetches its vocabulary on first use, and could not, or got a damaged file. The GPU plays no part.
  fix: Download `o200k_base.tiktoken` elsewhere, and name its folder in `TIKTOKEN_ENCODINGS_BASE`.
- says: ['Mxfp4 (?:linear|attention) layer is not implemented']
  cause: This release's method `mxfp4` takes only experts, as gpt-oss has them, and this checkpoint's other layers are not listed as unquantized.
  fix: "{upgrade}, or use a checkpoint in another format. {own_quantization}."
- says: ['\.gguf.{0,3} is not a valid JSON file']
  cause: The engine took a GGUF file for a config, so this release does not read GGUF by itself. The GPU plays no part.
  fix: For vLLM from 0.24.0, install `vllm-gguf-plugin`, and before 0.5.5, upgrade. Or serve the file with llama.cpp.
- says: ['Repo id must be in the form|No supported config format found|Invalid repository ID or local directory|does not appear to have a file named config|Unrecognized model in']
  cause: The model's path holds no `config.json` that names a model. Most often the path is mistyped, or not mounted in the container.
  fix: Pass the folder that holds `config.json` and the weights. For a GGUF model, name the file itself.
- says: ['trust_remote_code=True|--trust-remote-code']
  and: ['custom code|requires you to execute|consider setting']
  cause: The checkpoint brings its own code for its config or tokenizer, which runs only with your consent. The GPU plays no part.
  fix: If you trust its authors, pass `--trust-remote-code`. Otherwise {upgrade}, which may have code of its own for the model.
- says: ['speculative decoding layer \d+ weights missing']
  cause: The checkpoint has no weights for its MTP layers. Quantization tools often drop them. The GPU plays no part.
  fix: "{no_speculation}, or use an export that keeps the MTP layers."
- says: ['^KeyError|no module or parameter named|object has no attribute .(?:data|weight).', '\.shape == |to load weights? |mat1 and mat2 (?:to|must) have the same dtype']
  setting: [engine=vllm]
  stack: ['[_/](?:eagle3?|dflash\d?|dspark)\.py.{0,60}(?:load_\w*weights|context_kv|fused_kv)| in (?:Eagle|DFlash)\w+Model']
  cause: >-
    The draft model's weights do not fit the layers that were built for it. Most often this release gives the draft the main
    model's quantization, does not handle a draft that is quantized itself, or is older than this kind of draft.
  fix: "{upgrade}. Until then, use an unquantized draft model, or {no_speculation}."
  url: https://github.com/vllm-project/vllm/pull/25883
- says: ['(?:^KeyError:|no module or parameter named) .([\w.]*\b(?:eh_proj|mtp\.fc)\.(?:\w*scale\w*|weight_packed|qweight|qzeros))']
  cause: The checkpoint quantizes the projection that feeds its MTP layers, as `{it}` shows. This release builds that layer unquantized.
  fix: "{upgrade}, or {no_speculation}. Or use an export that leaves this layer unquantized."
- says: ['^KeyError|no module or parameter named|has no parameter|no attribute .w\d+_', '\.shape == |exceeds dimension size|start out of range|must match the (?:existing )?size|to load weights? |not initialized from checkpoint']
  setting: [engine=vllm]
  stack: ['spec_decode/\S+(?: |.{0,30})load_model|(?:_mtp|/mtp|_eagle3?|_dflash)\.py.{0,30}load_\w*weights|\bmtp(?:_block)?\.\w+\.|\b(?:eh_proj|[eh]norm)\b| in \w*(?:MultiTokenPredictor|MTP)']
  cause: >-
    The draft model's weights do not fit the layers that were built for it. Most often the checkpoint leaves its MTP layers
    unquantized without listing them as ignored, or has another format or other names for them than this release expects.
  fix: "{upgrade}, or {no_speculation}. If the MTP layers are unquantized, add them to the ignored layers in `config.json`. If it loads on fewer GPUs, {fewer_gpus}."
  url: https://github.com/vllm-project/vllm/issues/43304
- says: ['(?:param_data|\.data)\.shape == loaded_weight|to load weights? |no attribute .w\d+_weight.']
  setting: [engine=vllm]
  log: ['method\W{1,6}\w*mtp|Loading drafter model']
  unless: ['/models/(?!utils|interfaces)']
  cause: >-
    A tensor of the checkpoint does not fit its layer, and MTP is on. Most likely the checkpoint leaves the MTP layers
    unquantized, and this release builds them quantized like the rest.
  fix: "{upgrade}, or {no_speculation}. Or add the MTP layers to the ignored layers in `config.json`. If it fails without MTP too, use another export."
  url: https://github.com/vllm-project/vllm/pull/38832
- says: ['Failed to map GGUF parameters']
  cause: This release cannot match the GGUF file's tensors to the model's layers, since it has no full mapping for the architecture.
  fix: Serve the file with llama.cpp, or use a safetensors checkpoint of the model, such as AWQ, GPTQ or FP8.
- says: ['Sparse24 models are no longer|Sparsity support has been removed|quantization method \S+ is deprecated and will be removed']
  cause: This release has dropped the checkpoint's method, or is about to. The GPU plays no part.
  fix: Use a checkpoint in another format, or an older release. A deprecated method still loads with `--allow-deprecated-quantization`.
- says: ['only [\d/]+-bit weight quantization is supported for (\w+)', '(AWQ|GPTQ)\w*MoEMethod only supports']
  cause: The checkpoint's weights have a width that this release's kernels for {it} do not take.
  fix: Use a 4-bit checkpoint, or for 8 bits a GPTQ or compressed-tensors one. {upgrade}.
- says: ['Unsupported (?:num_bits =|weight_bits:) (\d+)', 'INC quantization with bits=([2356])']
  cause: The checkpoint has layers with weights of {it} bits, a width that this release's method does not take. The GPU plays no part.
  fix: "{upgrade}, since widths have been added, or use a checkpoint with a width that the message lists in every layer."
- says: ['Unsupported (?:data_type|packing_format): ([\w:]+)']
  cause: The checkpoint was exported by AutoRound as `{it}`, which this release does not read. The GPU plays no part.
  fix: "{upgrade}, or export it again in the format `auto_round`, `auto_gptq` or `llm_compressor`."
- says: ['assert (?:self\.)?group_size == -1']
  trace: ['moe']
  cause: Some of the checkpoint's experts have 8-bit weights in groups, and this release takes 8-bit experts only with one scale for each channel.
  fix: "{upgrade}; vLLM 0.25, 0.26 and those from 0.29.0 have no such check. Or use a checkpoint whose experts all have 4 bits."
  url: https://github.com/vllm-project/vllm/pull/52002
- says: ['assert (?:not )?[\w.]*(group_size|strategy|num_bits|symmetric|actorder|desc_act)\b(?! *%)']
  trace: ['quantization/\S+ (?:__init__|create_weights|get_\w+)']
  cause: This release does not take the checkpoint's value of `{it}` for this kind of layer, and stops as it sets the layer up. No kernel has run yet.
  fix: "{upgrade}, or use a checkpoint with a common scheme, such as symmetric W4A16 in groups of 128."
- says: ["(?:^KeyError: |unknown variant ).(F8_E\\w+|F4|F6_E\\w+)\\b"]
  cause: The checkpoint has tensors of the type `{it}`, as MX formats do, and the code that reads its files does not know that type. The files are sound.
  fix: Leave `--load-format` and `--safetensors-load-strategy` unset, or upgrade `safetensors` and any other loader's package.
- says: ['(?:Expecting (?:property name|.,. delimiter|.:. delimiter|value)|Illegal trailing comma|Unterminated string|Extra data).{0,60}line \d+ column']
  stack: ['ValidationError|get_quant_config|maybe_update_config|filter_duplicate_safetensors|get_hf_file_to_dict']
  unless: ['entrypoints/openai|tool|chat|argparse']
  cause: Most likely a JSON file of the checkpoint, such as its quantization config or its index, is malformed or cut short. The GPU plays no part.
  fix: Find it with `python -m json.tool FILE`, and mend it at the line that the message names, or download it again.
- says: ["Can't load (?:image processor|feature extractor|video processor|processor) for"]
  cause: The folder of this multimodal checkpoint lacks its processor's files, which quantization tools often do not copy. The GPU plays no part.
  fix: Copy `preprocessor_config.json` and the other processor files from the original model. {text_only}.
- says: ['deserializing header|HeaderTooLarge|MetadataIncomplete|invalid magic|failed finding central directory|referenced in index but missing', 'No such file or directory\W{1,4}\S+\.safetensors']
  cause: A file of the checkpoint is missing, damaged, incomplete, a Git LFS pointer or of another kind. The GPU plays no part.
  fix: Download it again, and compare its size with the hub's.
- says: ['rope_(?:scaling|parameters).{0,80}(?:must be a dict|must have|unrecognized)|Unknown RoPE scaling type']
  cause: The checkpoint describes its position encoding in a form that this release, or its Transformers, does not read. The GPU plays no part.
  fix: "{upgrade}, and install the Transformers that it asks for."
- says: ['^KeyError']
  trace: ['(?:rope|rotary)_(?:scaling|parameters)\[']
  cause: The checkpoint describes its position encoding with other keys than this release reads. The GPU plays no part.
  fix: "{upgrade}, and install the Transformers that it asks for."
- says: ['is not a valid GGMLQuantizationType|Unsupported GGUF quantization type']
  cause: The GGUF file holds a tensor type that this engine or its `gguf` package does not know, since it is newer or a fork's.
  fix: Use a file of a common type, such as Q4_K_M, or serve this one with the llama.cpp that wrote it.
- says: ['has model type .{1,60} but Transformers does not recognize', 'Unrecognized configuration class']
  cause: The installed Transformers is older than the model, and cannot read its config. The GPU plays no part.
  fix: "{upgrade} together with Transformers. If the model is newer than every release, take a nightly build."
- says: ['GGUF model with architecture ([\w-]+) is not supported', 'Unknown gguf model_type: (\w+)', '^ValueError: Architecture ([a-z][\w-]*) not supported']
  cause: This engine reads a GGUF file through Transformers, which has no mapping for the architecture `{it}`. The GPU plays no part.
  fix: Serve the file with llama.cpp, or use a safetensors checkpoint of the model, such as AWQ, GPTQ or FP8.
- says: ['Unknown architecture for AutoModel\w*: (\w+)', 'has no SGlang implementation', 'given huggingface model architecture (\w+) is not supported']
  cause: This release has no code for the model's architecture. The GPU plays no part.
  fix: "{upgrade}, to a release candidate or a nightly build if the model is new."
- says: ['different quantization schemes? for', 'some but not all shards of', 'Mixed quant_algo within fused|requires consistent quant config|different quantization configuration for', 'All MoE projections need to have same']
  cause: >-
    The engine fuses projections, such as q, k and v or gate and up, into one layer. This checkpoint quantizes or
    ignores only some parts of such a layer, or its config names them otherwise than the engine does.
  fix: "{upgrade}, which may fuse or name them otherwise. Or use a checkpoint that treats all the parts alike, or mend its list of ignored layers."
- says: ['Unable to find matching target for']
  cause: >-
    The checkpoint's quantization config neither targets nor ignores this layer under the name that the engine gives it,
    as with fused or renamed layers. The GPU plays no part.
  fix: Add the layer to `ignore` or to `targets` in `config.json`, as a `re:` pattern, or {upgrade}.
- says: ["'NoneType' object has no attribute '(?:num_bits|strategy|symmetric|dynamic)'"]
  trace: ['input_quant|_w8a8']
  cause: The checkpoint quantizes only its weights, and this release has no scheme for that form of them, as for weight-only NVFP4. It then takes them for a format with quantized activations.
  fix: "{upgrade}, or use an INT4 or FP8 checkpoint, or one that quantizes the activations too."
- says: ["^KeyError: 'Linear'|'NoneType' object has no attribute '(?:num_bits|strategy|symmetric|dynamic)'"]
  log: [compressed.tensors]
  cause: >-
    This release looks for one scheme that targets `Linear`, with weights and activations. The checkpoint names its targets by
    patterns, mixes schemes, or leaves the activations or these experts unquantized.
  fix: "{upgrade}, or use a checkpoint with one scheme whose target is `Linear`."
- says: ['Unsupported FusedMoe scheme', 'For Fused MoE layers, only']
  cause: This release has no method for experts with this mix of weights and activations, though dense layers may have one.
  fix: "{upgrade}, or use a checkpoint whose experts are W4A16 in symmetric groups, or FP8."
- says: ['Only symmetric quantization is supported for MoE']
  cause: This release takes only symmetric weights for compressed-tensors experts, and the checkpoint has zero points.
  fix: "{upgrade}, or use a checkpoint that was quantized with `symmetric` on."
- says: ['Only types = \[\] are supported']
  cause: Marlin was asked for, and has no kernel at all for {gpu} in this release. It starts at Ampere, or in recent releases at Turing.
  fix: "{own_quantization}, or name plain `awq` or `gptq` there. On Turing, {upgrade}."
- says: ['not supported with actorder']
  cause: The experts were quantized with their groups reordered by activation (`actorder`), which their kernel in this release cannot undo.
  fix: "{upgrade}, or quantize with `actorder` off or `static`."
- says: ['Only support (?:per-tensor|symmetric) scaling factor|supported kv cache quantization is|KV-cache scale expects a scalar|Invalid strategy for compressed-tensors KV']
  cause: >-
    The checkpoint brings scales for the KV cache in a form that this release does not read. It takes one symmetric FP8
    scale for a layer, and these are for each head or channel, of another type, or were left unset.
  fix: "{upgrade}, or use an export with per-tensor FP8 scales for the cache. Or take `kv_cache_scheme` and those scales out of the checkpoint."
- says: ['Fused MoE layers?, (?:only per|we require)']
  cause: This release has no method for experts with the checkpoint's pairing of weight and activation scales, which the message prints.
  fix: "{upgrade}, or use a checkpoint whose experts have the scales that the message allows."
- says: ['static quantization, but found activation scales are None', 'input_scales of w1 and w3 of a layer must be equal']
  cause: The checkpoint's config promises static scales for the experts' activations, and some are missing or disagree, as when calibration reached only some experts.
  fix: Use a checkpoint with dynamic activation scales, or calibrate again with all the experts.
- says: ['No quark compatible scheme was found']
  cause: This release has no scheme for the Quark checkpoint's pairing of weights and activations on {gpu}.
  fix: "{upgrade}, or use a Quark checkpoint in FP8 or MXFP4."
- says: ['(\w+) quantization is currently not supported in (?:rocm|cpu|xpu|tpu)']
  cause: The method `{it}`, which the checkpoint or the quantization option names, has no kernels on this platform in this release.
  fix: "{own_quantization}, {upgrade}, or use a checkpoint of another method, such as FP8, AWQ or GPTQ."
- says: ['Online transforms with tensor parallelism']
  cause: The checkpoint rotates its activations as it runs, as SpinQuant and QuIP do, and those rotations cannot be cut over GPUs.
  fix: Use one GPU or pipeline parallelism, or a checkpoint without online transforms.
- says: ['loaded_weight\.shape\[output_dim\] == \(?self\.org_vocab_size']
  cause: >-
    The checkpoint's embedding or output head has another number of rows than the config's `vocab_size`. Tokens were added
    without mending the config, or that layer is packed. The GPU plays no part.
  fix: Set `vocab_size` in `config.json` to the tensor's rows, or use an export that leaves the layer unquantized. For GGUF, {upgrade}.
- says: ['expected target modules in .{0,2000} but received']
  cause: The adapter changes layers that this release cannot give LoRA for this model, such as the vision tower's, or it was made for another model.
  fix: Merge the adapter into the weights, train it on the listed layers only, or {upgrade}.
- says: ['Unsupported base layer', 'does not support LoRA yet']
  cause: This release cannot put LoRA on this model, or on layers in this checkpoint's quantization.
  fix: "{upgrade}, merge the adapter into the weights, or use a base checkpoint in another format."
- trace: ['fastsafetensors|is_gds_supported|cuFile|instanttensor|runai_model_streamer']
  says: ['Error|Exception']
  unless: ['KeyError|Module|Import|install|out of memory']
  cause: The fast loader that was asked for failed. Most often it does not go with this host, GPU or file system, as without GPUDirect Storage.
  fix: Leave `--load-format` unset, or upgrade that loader's package.
- says: ['Unsupported quantization config: bits', 'Marlin does not support weight_bits']
  cause: Marlin takes GPTQ only with symmetric weights of 4 or 8 bits, and this checkpoint has zero points or another width.
  fix: "{own_quantization}, and {upgrade}. Otherwise use a symmetric GPTQ checkpoint, or AWQ."
- says: ["^KeyError: '(\\w+)'"]
  trace: ['quant(?:ization)?_config\[|scale_fmt']
  cause: This release reads the key `{it}` from the checkpoint's quantization config, and the tool that wrote this one leaves it out. The GPU plays no part.
  fix: "{upgrade}, or add `{it}` to `quantization_config` in `config.json`, with the value that the original model has."
  url: https://github.com/vllm-project/vllm/issues/41604
- says: ['^NotImplementedError']
  trace: [tie_weights]
  cause: The model ties its output head to its embedding, and this release cannot do that under the checkpoint's quantization, as with ModelOpt's. That is a regression. The GPU plays no part.
  fix: "{upgrade}, or go back to the release before."
  url: https://github.com/vllm-project/vllm/issues/45543
- says: ['Dimension size must be non-negative|tensor with negative dimension']
  trace: ['wna16\S* create_weights']
  cause: The checkpoint has one scale for each channel (`group_size` -1), and this method for experts takes that for the size of a group. It is used where Marlin is not, as on AMD's GPUs.
  fix: Use a checkpoint that was quantized in groups, such as of 128, or {upgrade}.
  url: https://github.com/vllm-project/vllm/issues/52715
- says: ['Found unknown quantization=']
  cause: The checkpoint is in Mistral's own layout, and its `params.json` describes the quantization in a form that this release does not read. The GPU plays no part.
  fix: "{upgrade}. Or, if the repository has a `config.json` too, pass `--config-format hf` and `--load-format hf`."
  url: https://github.com/vllm-project/vllm/issues/34028
- says: ["Cannot find any of .{1,80} in the model's quantization config"]
  cause: The checkpoint's quantization config lacks a key of the method that reads it, so it was written for another method or by a newer tool.
  fix: "{own_quantization}, {upgrade}, or use another export."
- says: ['validation errors? for (?:\w*Quantization\w*|VllmConfig).{0,200}Extra inputs are not permitted', 'validation errors? for Quantization(?:Args|Config|Scheme)', '\b(?:block_structure|strategy|actorder|observer|scale_dtype|zp_dtype)\s+(?:Input should be|Value error)', 'for VllmConfig\s+(?:format|dynamic|type|group_size)\s+Input should be', 'in order to apply activation ordering']
  cause: The checkpoint was written by another version of compressed-tensors than the installed one, most often a newer one, and its config has keys or values that this does not take.
  fix: "{upgrade} with its `compressed-tensors`. If the message calls a key extra, such as `scale_dtype` or `zp_dtype`, deleting it from `config.json` works too."
- says: ['^(?:Attribute|Type|Key)Error|export key should be|kv_cache_group parameter|exclude_modules must be']
  trace: ['quantization/\S+(?: |.{0,30})(?:from_config|_from_config|apply_vllm_mapper|_quantization_scheme_map_from_config)\b']
  unless: ['unexpected keyword|positional argument|module .\S+ has no']
  cause: >-
    The checkpoint's quantization config lacks a key, or holds one in a form that this release does not read, since another
    version of the quantization tool wrote it. No weight has been read yet, and the GPU plays no part.
  fix: "{upgrade}. Or compare `quantization_config` in `config.json` with that of a checkpoint that loads, and mend or delete the key that differs."
- says: ['ModelOpt currently only supports']
  setting: [engine=vllm]
  log: ['\w-nvfp4|mixed.precision']
  unless: [MIXED_PRECISION]
  cause: Most likely the checkpoint mixes NVFP4 and FP8 layers, which ModelOpt calls `MIXED_PRECISION`, and this release is older than that format. The GPU plays no part.
  fix: "{upgrade}; vLLM reads it from 0.17.0. Or use the model's plain FP8 export."
  url: https://github.com/vllm-project/vllm/issues/37854
- says: ["requires the following fields in hf_quant_config|Missing 'quant_algo'|non-empty 'quantized_layers'"]
  cause: ModelOpt's config in this checkpoint lacks keys that this release reads, since another version of the tool wrote it. The GPU plays no part.
  fix: "{upgrade}, or add the keys that the message names to `hf_quant_config.json`. {own_quantization}."
- says: ['amd.quark.? is required']
  cause: No native kernel was chosen for these MX weights, so they are emulated, and that needs the package `amd-quark`, which is not installed.
  fix: Run `pip install amd-quark`. On an MI350-class GPU, `VLLM_ROCM_USE_AITER=1` turns the native kernels on.
- says: ['ModelOpt currently only supports|Unknown ModelOpt quant algo', 'Unsupported ModelOpt \w+ quant_algo']
  cause: The checkpoint's `quant_algo` is one of ModelOpt's that this release does not read, such as its AWQ, W4A8 or a mix of formats.
  fix: "{upgrade} if the format is new, use ModelOpt's FP8 or NVFP4 export, or serve this one with TensorRT-LLM."
- says: ['dynamic quantization is not supported', 'only supports? (?:fp8-)?serialized checkpoint']
  cause: This method needs a checkpoint that is already quantized, and the config does not say that this one is.
  fix: "{own_quantization}, or use a checkpoint that was exported in this format, with its quantization config."
- says: ['BitsAndBytes.{0,60}tensor parallel']
  cause: A checkpoint that bitsandbytes has already quantized cannot be cut for tensor parallelism.
  fix: Use one GPU or pipeline parallelism, or an AWQ or GPTQ checkpoint.
- says: ['not support (?:BitsAndBytes|BNB)', 'BitsAndBytes.{0,60}not supported']
  cause: This release cannot load this model, or its experts, in bitsandbytes' format.
  fix: Use an AWQ, GPTQ or FP8 checkpoint of the model, or {upgrade}.
- says: ['(?:bfloat16|float32) is not supported for quantization method (awq|gptq)\b']
  log: ['gemma.?[23]']
  cause: The kernels of the method `{it}` run only in float16, which Gemma refuses, since its values overflow there.
  fix: Leave `--quantization` unset, so that Marlin, which takes bfloat16, is chosen from Ampere on. If this remains, use a checkpoint in another format.
- says: ['bfloat16 is not supported for quantization method (\w+)']
  cause: The kernels of the method `{it}` run only in float16, and the model runs in bfloat16.
  fix: "{float16}. On NVIDIA's GPUs from Ampere on, it is better to {own_quantization}, so that Marlin, which takes bfloat16, is chosen."
- says: ['float32 is not supported for quantization method (\w+)']
  cause: The kernels of the method `{it}` take only 16-bit types, and the model runs in float32. An option set that, or the model, like Gemma, refuses float16 on a GPU before Ampere.
  fix: "Leave `--dtype` unset, or {bfloat16}. Before Ampere, a model that refuses float16 needs llama.cpp."
- says: ['float16 is not supported for quantization method (\w+)']
  cause: The kernels of the method `{it}` do not take the type that the model runs in. A GPU before Ampere falls back to float16 by itself.
  fix: "{bfloat16}, on Ampere or newer. On an older GPU, use a checkpoint in another format."
- says: ['model type .{1,30} does not support float16']
  cause: This model overflows in float16, so the engine refuses it. A GPU before Ampere has no bfloat16 to use in its place.
  fix: "{bfloat16}. On an older GPU, run it in float32, or use llama.cpp."
- says: ["(?:KeyError: |no module or parameter named |Parameter )'?((?:[\\w.]*\\.)?(?:[kvq]_|kv_|prob_)(?:scale|zero_point))\\b"]
  cause: The checkpoint holds scales for a quantized KV cache, such as `{it}`, which this release's loader for the model does not map. The GPU plays no part.
  fix: "{upgrade}, or use an export without KV cache scales."
- says: ["no module or parameter named .(lm_head\\.(?:input|weight)_scale\\w*). in Qwen3_5"]
  unless: ['version=0\.(?:2[3-9]|[3-9]\d)']
  cause: The checkpoint quantizes the output head, as `{it}` shows, and before 0.23.0 vLLM builds that layer unquantized for this model. The GPU plays no part.
  fix: Upgrade to vLLM 0.23.0 or later, or use an export that leaves `lm_head` unquantized.
  url: https://github.com/vllm-project/vllm/issues/45102
- says: ["(?:KeyError: |no module or parameter named )[\"']+[\\w.]*ngram_embedding\\.\\w*scale"]
  setting: [engine=vllm]
  cause: The checkpoint stores its n-gram embedding quantized, in another format than its other layers, and this release builds that table unquantized. The GPU plays no part.
  fix: Upgrade to vLLM 0.30.0 or later. If it remains, set `ple_embedding_dtype` in the text part of `config.json`, to `float8_e4m3fn` for an FP8 table.
  url: https://github.com/vllm-project/vllm/issues/54765
- says: ["(?:KeyError: |no module or parameter named )[\"']+([\\w.]*(?:lm_head|embed_tokens|mlp\\.gate|router[.\\w]*|expert_gate|weights_proj|_wgate)\\.\\w*(?:scale|qweight|qzeros|g_idx|packed|zero_point|shape)\\w*)"]
  cause: >-
    The checkpoint quantizes the output head, the embedding, the experts' router or a small layer of sparse attention, as `{it}`
    shows. This release builds that layer unquantized for this model, whatever the config says. The GPU plays no part.
  fix: "{upgrade}, or use an export that leaves this layer unquantized."
- says: ["(?:KeyError: |no module or parameter named )[\"']+[\\w.]*\\.(pre_quant_scale|weight_zero_point|weight_g_idx)\\b"]
  cause: >-
    The checkpoint's layers have a tensor `{it}`, and the method that its config selects has no place for one. So the config
    does not describe the export, as when it says symmetric and zero points were saved, or the release lacks that variant.
  fix: "{upgrade}, or export the model again with a recent tool and a plain symmetric scheme. {own_quantization}."
- says: ["(?:KeyError: |no module or parameter named )[\"']+([\\w.]*\\.(?:weight|input|output)_quantizer[\\w.]*)"]
  cause: The checkpoint still holds the state of ModelOpt's simulated quantizers, such as `{it}`, for which this release's loader has no place. The GPU plays no part.
  fix: "{upgrade}, or export the model with ModelOpt's `export_hf_checkpoint`. If it has its real scales too, deleting those tensors is enough."
- says: ["(?:KeyError: |no module or parameter named )[\"']+(?:base_model\\b|[\\w.]*\\.(?:lora_[AB]|base_layer)\\b)"]
  cause: The checkpoint is a LoRA adapter, or was saved with one still attached. The GPU plays no part.
  fix: Merge it with PEFT's `merge_and_unload()` and save again, or serve the base model and load the adapter as a LoRA.
- says: ["(?:KeyError: |no module or parameter named |has no (?:attribute|parameter) )[\"']+[\\w.]*\\b(w(?:13|2)_bias)\\b"]
  cause: The checkpoint's experts have biases, as those of gpt-oss and of some GPTQ exports do, and this release's method for the checkpoint's format makes no place for `{it}`.
  fix: "{upgrade}, or use the model in its original format, which for gpt-oss is MXFP4. {own_quantization}."
- says: ["has no parameter '(w(?:13|2)_weight)' for checkpoint weight"]
  cause: >-
    The checkpoint holds some experts as plain weights, and the engine built them packed, so it has no `{it}`. Most often the
    tool skipped those experts, and the config does not list them as ignored in a way that this release reads.
  fix: Add that layer's experts to `ignore` or `modules_to_not_convert` in `config.json`, and {upgrade}. Or use an export that quantizes all the experts.
- says: ["^KeyError: '([\\w.]*layers\\.\\d+\\.[\\w.]*(?:weight|bias|scale)\\w*|[\\w.]*(?:embed_tokens|lm_head|norm)\\.weight)'"]
  log: ['(?:pipeline.parallel.size|pp.size)\W{1,4}[2-9]|\s-pp[ =][2-9]|worker_pp\d']
  cause: >-
    The loader found no parameter `{it}`, and pipeline parallelism is on. Either the layer belongs to another stage and this
    release's loader for the model does not skip it, or the engine built it in another format than the checkpoint has. The log does not show which.
  fix: >-
    Use tensor parallelism in place of pipeline parallelism, or {upgrade}. If it fails that way too, mend the list of ignored
    layers in `config.json`, or use another export.
  url: https://github.com/vllm-project/vllm/pull/53906
- says: ["(?:KeyError: |has no parameter )'(?:[\\w.]*experts\\.)?(w(?:13|2)_\\w*(?:scale|qweight|qzeros|packed|g_idx)\\w*)'"]
  setting: ['moe_(?:runner_)?backend=']
  cause: The backend for experts that was asked for builds them for another format than the checkpoint's, and so has no place for `{it}`.
  fix: "{own_experts}. Otherwise {upgrade}."
- says: ["KeyError: '([\\w.]*experts\\.w(?:13|2)_weight)'"]
  setting: ['format=(?:awq|gptq)|method=(?:awq|gptq|compressed)']
  cause: >-
    The loader seeks the plain `{it}`, and the engine built those experts packed. Either the checkpoint leaves that layer's experts
    unquantized and this release disregards its list of ignored layers, or the model's loader knows only the plain names.
  fix: "{upgrade}, or use an export that quantizes all the experts, each as a layer of its own. {own_quantization}."
- says: ["(?:KeyError: |no module or parameter named |for checkpoint weight )[\"']+([\\w.]*experts[\\w.]*)"]
  cause: >-
    This release's loader for the model has no place for the experts' tensor `{it}`. The checkpoint names, fuses or
    quantizes its experts otherwise than the loader expects, or a regression has broken its mapping of names.
  fix: "{own_experts}. {upgrade}, since such gaps are mended model by model, or use another export of the model. {own_quantization}."
- says: ["(?:KeyError: |no module or parameter named )[\"']+([\\w.]*\\b(?:visual|vision_\\w+|audio_\\w+|multi_modal_projector)\\.[\\w.]*(?:scale|qweight|qzeros|g_idx|packed|weight_shape)\\w*)"]
  cause: >-
    The checkpoint quantizes its vision or audio encoder, as `{it}` shows, and the engine built that layer unquantized. This
    release does so for the model, or does not match the config's names to the encoder. The GPU plays no part.
  fix: "{upgrade}, or quantize again with the encoder and its projector among the ignored layers. {text_only}."
- says: ["(?:KeyError: |no module or parameter named )[\"']+[\\w.]*\\.(activation_scale|qscale_\\w+|weight_scale(?:_inv)?)\\b"]
  log: ["\\.activation_scale|\\.qscale_|(?:mi|dev|mini)stral\\S*-25|\\bquark\\b|\\.weight_scale'[^{]{1,300}are:\\s+[{][^}]{0,300}weight_scale_inv"]
  cause: >-
    Most likely the checkpoint calls an FP8 scale `{it}`, and the engine's layer has another name for it. Tools differ on
    `weight_scale` and `weight_scale_inv`, and on `input_scale` and `activation_scale`.
  fix: "{upgrade}, since these names are mapped model by model. Or rename the scales in the checkpoint, or use another export."
  url: https://github.com/vllm-project/vllm/pull/56176
- says: ["(?:KeyError: |no module or parameter named )[\"']+([\\w.]*\\.g_idx)\\b"]
  setting: [engine=vllm]
  cause: >-
    The checkpoint holds the GPTQ tensor `{it}`, and the engine built that layer unquantized. vLLM quantizes only the layers that
    it finds in `modules_in_block_to_quantize`, or without that key in the files' headers, and it missed this one. The GPU plays no part.
  fix: >-
    List the layer under `modules_in_block_to_quantize` in the quantization config, a fused one by its parts, such as
    `mlp.gate_proj` and `mlp.up_proj`. Or {upgrade}.
  url: https://github.com/vllm-project/vllm/pull/44072
- says: ["(?:KeyError: |no module or parameter named )[\"']+([\\w.]*\\.\\w*(?:scale|qweight|qzeros|g_idx|packed|zero_point|weight_shape|absmax|SCB)[\\w.]*)"]
  cause: >-
    The checkpoint holds the quantized tensor `{it}`, but the engine built that layer unquantized or for another method.
    This release's code for the model does not hand the quantization to that layer, or the quantization config is missing
    or does not match the tensors.
  fix: >-
    {upgrade}. If `config.json` has no `quantization_config` at its top level, add it, or name the method in `--quantization`.
    Otherwise check that it targets the layer, or use an export that leaves the layer unquantized.
- says: ["no module or parameter named '([\\w.]*\\.weight)'.{0,400}(?:weight_packed|qweight)"]
  cause: >-
    The checkpoint holds `{it}` unquantized, and the engine built that layer quantized, as the list of its parameters shows.
    The config's list of ignored layers misses it under the engine's name for it. The GPU plays no part.
  fix: Add the layer to `ignore` or `modules_to_not_convert` in `config.json`, {upgrade}, or use another export.
- says: ["(?:KeyError: '|Unexpected weight: )([\\w.]*\\.(?:weight|bias))\\b"]
  setting: ['format=|method=']
  unless: ['KeyError: .[\w.]*(?:embed_tokens|norm\w*)\.']  # these are not built packed
  cause: >-
    The loader found no parameter `{it}`, so the engine built that layer quantized or not at all. Most often the
    config's list of ignored layers misses it under the engine's name for it, or a mixed checkpoint's layer got another's scheme.
  fix: Add the layer to `ignore` or `modules_to_not_convert` in `config.json`, {upgrade}, or use another export. {own_quantization}.
- says: ['(?:Missing key.s. in state_dict|not initialized from checkpoint)\W+((?:model\.)?(?:visual|vision_\w+|audio_\w+)\.[\w.]*scale\w*)']
  cause: The engine built the vision or audio encoder quantized, and seeks `{it}`. The checkpoint leaves the encoder unquantized, and this release does not heed that. The GPU plays no part.
  fix: "{upgrade}, or add the encoder to the ignored layers in the checkpoint's quantization config."
- says: ['weights were not initialized from checkpoint\W+((?:model\.)?(?:visual|vision_\w+|audio_\w+)\.[\w.]+)']
  cause: The config describes a vision or audio encoder, and the loader found no `{it}` for it. Most often a fine-tune or an export kept only the language model. The GPU plays no part.
  fix: "{text_only}. Otherwise use a checkpoint that has the encoder, or if it is there under another name, {upgrade}."
- says: ['weights were not initialized from checkpoint\W+([\w.]+)']
  unless: ['qweight_type']
  cause: >-
    The model needs tensors that the loader did not find, such as `{it}`. The export left them out, as tools do with scales,
    encoders and MTP layers, or has other names for them, or a file is missing.
  fix: Look for that name in the checkpoint's index. If it is absent, download or export the model again; if it is spelled otherwise, {upgrade}.
- says: ['^(?:Attribute|Key|Index|Assertion)Error|uninitialized parameter|no module or parameter named|not initialized from checkpoint']
  stack: ['gguf_loader\.py|vllm_gguf_plugin/|qweight_type|uninitialized parameter']
  unless: ['forward|apply|\.shape == |org_vocab']
  cause: Most likely this release's GGUF loader does not map this architecture's config or tensors to the model's layers.
  fix: Serve the file with llama.cpp, or use a safetensors checkpoint, such as AWQ or FP8. Or {upgrade}, and from vLLM 0.24.0 `vllm-gguf-plugin` with it.
- says: ["no module or parameter named 'lm_head(?:\\.weight)?'"]
  cause: The checkpoint holds an output head, and this release builds none for the model, most likely since its head shares the embedding's weights. The GPU plays no part.
  fix: "{upgrade}, or take `lm_head.weight` out of the checkpoint. If the model is a classifier or an embedder, check `architectures` in `config.json`."
- says: ["no module or parameter named '([\\w.]+\\.(?:[qkv]_(?:max|min)|\\w*amax|\\w*observer\\w*|\\w*quantizer)\\b[\\w.]*)'"]
  cause: The model has no place for `{it}`. By its name, it is a statistic of the calibration that the quantizing tool left in the checkpoint. The GPU plays no part.
  fix: Export the model again with a newer version of that tool, or take such tensors out of the checkpoint.
- says: ['no module or parameter named', 'weights were not initialized from checkpoint|Required but not provided tensors|Provided tensor names are different', "KeyError: '[\\w.]*\\.(?:weight|bias)'"]
  cause: >-
    The checkpoint's tensors are not named as this release expects for the model. Most often it was saved by a newer Transformers,
    with an adapter or extra layers, or for another architecture than its config names. The GPU plays no part.
  fix: "{upgrade}, or save the model again with the Transformers that {engine} pins, under the original names. Check `architectures` in `config.json`."
- says: ['\.shape == |to load weights? |must match the (?:existing )?size|shapes cannot be multiplied']
  log: ['bitsandbytes|bnb.4bit|\bnf4|\[\d{6,}, 1\]']
  stack: ['bitsandbytes|\[\d+, 1\]|[ (]1x\d+|\.shape == ']
  cause: >-
    bitsandbytes stores a weight as one packed column, and the engine built that layer unquantized, or the reverse. This
    release does not follow the checkpoint's choice of layers, as in a vision tower or a dynamic quantization.
  fix: "{upgrade}, or use an AWQ or GPTQ checkpoint. Or load the 16-bit checkpoint with `--quantization bitsandbytes`."
  url: https://github.com/vllm-project/vllm/issues/42813
- says: ['\.shape == |to load weights? |exceeds dimension size|must match the (?:existing )?size|object has no attribute .(?:weight_loader|load_\w+|\w+put_dim)|split_with_sizes|invalid for input']
  log: ['update_weights|reload_weights|_move_model_to_vllm', 'fp[48]|awq|gptq|int4|w4a16|quantization=(?!none)']
  cause: >-
    New weights were sent to a running model. Its quantized layers were transposed or repacked for their kernels after the first
    load, and most likely this release, or the trainer's patch for it, does not undo that first.
  fix: Use the release of {engine} that the trainer names for quantized rollouts, or upgrade both. Or run the rollouts unquantized.
- says: ['shape .\[\]. is invalid for input of size', 'loaded_weight\.(?:shape\[0\]|numel\(\)) == 1']
  trace: ['weight_loader|load_\w*weight|_load_into_shard|_load_single|_load_per_tensor']
  cause: The loader expects one number, such as a scale for a whole tensor, and the checkpoint's tensor has several. It has one for each part of a fused layer, or the config misstates the scales, or this release mistakes the tensor.
  fix: "{upgrade}, or go back to a release that loaded it. Otherwise check the scales' `strategy` in `config.json`, or use an export with scales for each channel or block."
  url: https://github.com/vllm-project/vllm/pull/46430
- says: ['must match the (?:existing )?size|\.shape ==|loaded_weight\.shape=|param_data\.shape=|to load weights? |exceeds dimension size|size mismatch for']
  setting: ['(?:format=\S*fp4.* ratio=2|format=(?:awq|gptq).* ratio=8) tensor=larger']
  unless: ['\bforward|apply|process_weights_after|post_load_weights|phase=(?:capture|profile|warmup)']
  unless_log: [FUSION_SHARED_EXPERTS]
  bug: true
  cause: >-
    The factor between the sizes is that of packing in 4 bits, so most likely the engine built this layer packed and got an unpacked tensor.
    Either the checkpoint keeps the layer in 16 bits and its list of ignored layers lacks it, as with routers and MTP layers, or this release's
    loader mishandles the format, as happens with fused experts.
  fix: >-
    {upgrade}. If the checkpoint has no scales for the layer, add it, also under its fused name, to the ignored layers in `config.json` and any
    `hf_quant_config.json`.
- says: ['must match the (?:existing )?size|\.shape ==|loaded_weight\.shape=|param_data\.shape=|to load weights? |exceeds dimension size|size mismatch for']
  setting: ['(?:format=\S*fp4.* ratio=2|format=(?:awq|gptq).* ratio=8) tensor=smaller']
  unless: ['\bforward|apply|process_weights_after|post_load_weights|phase=(?:capture|profile|warmup)']
  bug: true
  cause: >-
    The checkpoint holds this layer packed in 4 bits, and the engine built it unquantized, as the factor between the sizes shows. This
    release does not apply the checkpoint's quantization to that layer of the model, or takes it for an ignored one.
  fix: "{upgrade}, and {own_quantization}. Or use an export that leaves this layer unquantized."
- says: ['must match|\.shape ==|to load weight|exceeds dimension size']
  setting: [ratio=near, 'phase=load|code=loader']
  cause: >-
    The layer and the checkpoint's tensor differ by only a little, so most likely one is padded and the other is not. This release's loader
    pads or splits the layer otherwise than the checkpoint does, as with a vocabulary, or a share that ends inside a block of scales.
  fix: "{upgrade}. If the model is split, try another tensor-parallel size. Otherwise use another export."
- says: ['start \([1-9]\d?\) \+ length \(\d\d?\) exceeds dimension size \(\d\d?\)']
  trace: ['weight_loader|load_\w*weight|_load_w\d']
  log: ['tensor.parallel.size\W{1,4}[2-9]|(?:-tp|tp.size)\W{1,3}[2-9]|worker_tp|\bTP[1-9]']
  cause: Most likely tensor parallelism cut a layer into shares that hold no whole blocks or groups of scales, so a GPU asks for scales beyond the tensor's end.
  fix: "{fewer_gpus}. For experts, {whole_experts}. Or {upgrade}, or use a checkpoint with scales for each channel."
  url: https://github.com/vllm-project/vllm/pull/52915
- says: ['must match the (?:existing )?size|^KeyError.{0,80}shared_expert']
  trace: ['weight_loader|load_\w*weights|_load_w\d']
  log: ['FUSION_SHARED_EXPERTS\W{1,4}(?:1|true)']
  cause: AITER loads the shared expert as one more routed expert, so both need the same format. Most likely this checkpoint quantizes them differently.
  fix: Set `VLLM_ROCM_USE_AITER_FUSION_SHARED_EXPERTS=0`, or {upgrade}.
- says: ['must match the (?:existing )?size|\.shape == |^AssertionError']
  trace: ['shard_fp8_qkv']
  cause: >-
    The checkpoint stores its fused FP8 `qkv_proj` already cut for a number of GPUs, with scales for each part, and this
    release cuts it wrongly for the model or for this tensor-parallel size. The GPU plays no part.
  fix: "{upgrade}; vLLM reads MiMo-V2.5's parts from 0.31.0. Use a tensor-parallel size that divides `num_key_value_heads`, and pipeline parallelism for the other GPUs."
  url: https://github.com/vllm-project/vllm/pull/57508
- says: ['invalid for input of size']
  setting: [phase=repack, engine=vllm]
  unless: ['deep_?gemm|/attention/|mla']
  cause: >-
    Most likely a layer's size on one GPU is no multiple of the tile in which {kernel} arranges its weights or scales, and this
    release does not pad it. Shared experts and layers that tensor parallelism cut are the usual ones.
  fix: "{upgrade}, or {avoid}. Or {fewer_gpus}."
  url: https://github.com/vllm-project/vllm/pull/55213
- says: ['^(?:Index|Assertion|Attribute)Error|invalid for input of size|view size is not compatible']
  trace: ['get_expert_weights|set_eplb_state|num_local_physical_experts']
  unless: ['support']
  cause: The balancer of experts (EPLB) takes each tensor of the layer to hold one row for each expert. Most likely this model or format has one that does not, such as a global scale.
  fix: Leave out `--enable-eplb`, or {upgrade}.
  url: https://github.com/vllm-project/vllm/pull/27589
- says: ['^IndexError: index \d+ is out of bounds']
  setting: ['phase=(?:load|repack)']
  log: ['--enable.expert.parallel|enable_expert_parallel\W{1,4}true|worker_\w*_ep\d|--ep(?:-size)?[ =][2-9]']
  cause: Each GPU holds only some of the experts, and most likely this release's loader for the model or format counts all of them.
  fix: "{upgrade}, or do without expert parallelism."
  url: https://github.com/vllm-project/vllm/pull/13784
- says: ['Dimension out of range|tuple index out of range|too many indices|values to unpack|must match the (?:existing )?size|is not a valid data dimension']
  setting: [phase=load, engine=vllm]
  trace: ['(?:moe|gpt_oss|llama4|expert)\S*(?: |.{0,30})\w*load']
  cause: >-
    The experts' tensors have another layout than this release's loader for the model expects: one tensor for each expert
    where it reads them fused, packed where it built them unquantized, or the reverse. Or it cuts them wrongly for tensor or data
    parallelism.
  fix: "{upgrade}, or use another export of the model. {own_quantization}. If it loads on fewer GPUs, {whole_experts}."
- says:
    - 'param(?:_data|\.data)?\.(?:shape|size\(\)) ==|\.shape == loaded_weight|loaded_weight\.shape=|param_data\.shape=|(?:Attempted|Tried) to load weight|size mismatch for'
    - 'exceeds dimension size|start out of range|must match the (?:existing )?size|invalid for input of size|Only Tensors of floating point'
  trace: ['weight_loader|load_\w*weights?\b|_load_w\d|load_state_dict|size mismatch for|to load weight|loaded_weight']
  bug: true
  cause: >-
    A tensor of the checkpoint has another shape than the layer that the engine built. Most often one of the two is
    packed and the other is not, since they disagree on which layers are quantized; or tensor parallelism cut through a
    group of scales.
  fix: >-
    {own_quantization}, and {upgrade}. If it loads on fewer GPUs, {fewer_gpus}. Otherwise mend the list of
    ignored layers in `config.json`, or use another export.
- says: ['kv_b_proj_weight\.shape|has no recognized attributes']
  stack: ['kv_b_proj|mla']
  cause: MLA unpacks `kv_b_proj` after loading, to fold it into its attention, and this release cannot do that in the form that this layer's quantization or kernel leaves.
  fix: "{upgrade}, or use an export that leaves `kv_b_proj` unquantized. Or try another `--linear-backend`."
- says: ['Overwriting existing tensor attribute: weight_loader']
  log: ['scaled_mm/cutlass|fp8']
  stack: [process_weights_after_loading]
  setting: [engine=vllm]
  cause: Most likely one GPU's share of an FP8 layer is no multiple of 16 wide, and the code that pads it for CUTLASS has a bug with scales for each channel.
  fix: Upgrade to vLLM 0.33.0 or later, or {fewer_gpus}. Or pass `--linear-backend marlin`.
  url: https://github.com/vllm-project/vllm/issues/47005
- says: ['Shard id with multiple indices is not supported']
  cause: The checkpoint stores several parts of a fused layer as one tensor, as Qwen3.5's linear attention does, and this release cannot load that with this quantization method.
  fix: "{upgrade}, or use a checkpoint that is already quantized in another format, such as the model's own FP8. {own_quantization}."
  url: https://github.com/vllm-project/vllm/pull/35289
- says: ['Tensor dispatch: attempting to run unimplemented', 'version \d of \w+Config|Failed to find class \w+ in any of the allowed modules']
  log: [torchao]
  cause: The installed torchao does not read, or cannot slice, this checkpoint's kind of tensor. Its formats change between versions, and the loader has to slice each weight.
  fix: Install the torchao that wrote the checkpoint, or quantize again with the installed one and its default packing. Or use an AWQ, GPTQ or FP8 checkpoint.
  url: https://github.com/vllm-project/vllm/issues/52947
- says: ['world size divides num.groups']
  cause: Tensor parallelism has to divide a Mamba layer's groups. With one group they are copied instead, which older releases do only for unquantized layers.
  fix: "{fewer_gpus}, or {upgrade}."
  url: https://github.com/vllm-project/vllm/pull/33257
- says: ["'\\w*Linear' object has no attribute 'weight'"]
  stack: ['kv_b_proj|_compute_prefill_context']
  cause: MLA reads the plain weight of `kv_b_proj`, after loading or for a long or cached prompt, and this checkpoint stores that layer packed. That is a bug of this release.
  fix: "{upgrade}, or use an export that leaves `kv_b_proj` unquantized."
  url: https://github.com/vllm-project/vllm/issues/43263
- says: ["Linear' object has no attribute 'weight_scale_inv'"]
  log: ['deepseek.?v4']
  cause: DeepSeek V4's attention reads the block FP8 scales of its output projection directly, and this checkpoint stores that layer in another format or under another name.
  fix: "{upgrade}, or use an export that keeps the attention's layers in the original FP8."
  url: https://github.com/vllm-project/vllm/pull/43892
- says: ["'(?:\\w*Linear|\\w*MoE|\\w*Experts|ParallelLMHead|\\w*Embedding)' object has no attribute '(q?weight\\w*|w\\d+_(?:q?weight|scale|bias|qzeros|input_scale)\\w*)'"]
  bug: true
  cause: >-
    The code reads a layer's `{it}` directly, but this checkpoint's quantization stores that layer under other names. This
    release does not expect that layer in that format.
  fix: "{upgrade}, or use an export that leaves this layer unquantized."
- says: ["'(?:\\w*(?:Linear|MoE|Experts|LMHead)|Attention|Parameter)' object has no attribute '(\\w*(?:scale|zero_point|g_idx|workspace|partition|_dtype|_widths)\\w*|load_\\w+_weight)'"]
  bug: true
  cause: >-
    The code for this quantization reads `{it}` from a layer that was built without it. That is a bug of this release with
    this variant of the format, or with this kernel or GPU.
  fix: "{upgrade}, or use a checkpoint in another variant of the format. To do without {suspect}, {avoid}."
- says: ["'(?:RoutedExperts|\\w*FusedMoE|MoERunner)' object has no attribute '(\\w+)'"]
  setting: [engine=vllm]
  trace: [quantization/]
  cause: >-
    The code for this format's experts reads `{it}` from their layer, which most likely has it under another name since it was
    rewritten. That is a regression of this build, on a rarer path such as the fallback from Marlin. The checkpoint is not at fault.
  fix: "{upgrade}, or go back to the release before."
  url: https://github.com/vllm-project/vllm/pull/45404
- says: ["'NoneType' object has no attribute '(get_cache_scale|get_name|weight_block_size|packed_modules_mapping|ignored?_layers)'"]
  cause: The model's code reads `{it}` from a quantization config, and this checkpoint or layer has none. That is a bug of this release.
  fix: "{upgrade}."
- says: ["'NoneType' object has no attribute 'use_\\w+_w\\d+a\\d+'|quant_config is not None"]
  log: ['enable.lora|/lora/']
  cause: LoRA rebuilds the experts' kernel from a description of their quantization, and this checkpoint's method gives none in this release.
  fix: "{upgrade}, merge the adapter into the weights, or use a base checkpoint in BF16 or FP8."
  url: https://github.com/vllm-project/vllm/issues/29138
- says: ["'\\w*Linear' object has no attribute 'data'"]
  cause: >-
    The checkpoint holds quantized tensors for a layer that the engine built unquantized. Most often its config names the
    parts of a fused layer, and this release's method does not map them. The GPU plays no part.
  fix: "{own_quantization}, and {upgrade}. Otherwise mend the list of quantized or ignored layers in `config.json`."
  url: https://github.com/vllm-project/vllm/pull/52651
- says: ['moe_wna16 only support gptq and awq']
  cause: Marlin does not take these experts at the width that one GPU holds, and the kernel that replaces it does not know the checkpoint's method by that name.
  fix: "{upgrade}. Until then, {whole_experts}, or {fewer_gpus}."
- says: ['Invalid type of HuggingFace config.{0,300}TextConfig']
  cause: The checkpoint holds only the text part of a multimodal model, as `AutoModelForCausalLM` saves it, and this release has code only for the whole.
  fix: Load the model by its `ForConditionalGeneration` class before you quantize or save it, or {upgrade}.
- says: ['quant_method is not None']
  cause: This release has no method for this kind of layer, most often the experts, in the checkpoint's quantization.
  fix: "{own_quantization}, {upgrade}, or use a checkpoint of the model in another format."
