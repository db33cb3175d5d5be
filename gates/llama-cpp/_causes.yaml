# Messages that only follow another error.
- text: ["failed to initialize the context ... requires ctx_other to be set", requires ctx_other to be set]
  severity: consequence
  printed_by: llama.cpp's own code, outside ggml
  cause: >-
    A draft head, such as an MTP, EAGLE or DFlash file, was opened without its main model. That is harmless while memory
    is being fitted, and fatal if the head was given as the model.
  fix: Give the main model with `--model`, and the head with `--spec-draft-model` and its `--spec-type`. If you did, upgrade llama.cpp, or pass `--fit off`.
- text:
    - failed to load model
    - failed to create context with model
    - exiting due to model loading error
    - llama runner process has terminated
    - llama-server process has terminated
    - llama runner terminated
    - failed to load draft model
    - model runner has unexpectedly stopped
    - do load request
    - this may be due to resource limitations
  severity: consequence
  printed_by: llama.cpp's own code, outside ggml
  cause: This only says that loading failed, or that the process died. The reason stands earlier in the log.
  fix: Paste the whole log. Under Ollama, that is the server's. `llama-bench` prints it only with `--verbose`.
- text: ["Internal Server Error: unable to load model", "unable to load model ... blobs/sha256"]
  severity: consequence
  printed_by: Ollama
  cause: >-
    Most likely the llama.cpp inside this Ollama does not know the model's architecture or tensor type. Before 0.30, a file
    from Hugging Face with a separate projector fails so even where Ollama's own copy of the model runs.
  fix: Upgrade Ollama, pull the model from Ollama's library, or import the file without its `mmproj`. The server's log has the exact reason.
  url: https://github.com/ollama/ollama/issues/14575
- text: [exited before becoming healthy]
  severity: consequence
  printed_by: LM Studio
  cause: LM Studio's runtime died as it loaded the model. Most often the runtime does not go with the driver or the model, or memory ran out.
  fix: Upgrade the runtime and the driver, or choose an earlier runtime or Vulkan's. Lower the context and the layers on the GPU. The developer log has the exact reason.
- text: [Failed to load model from file]
  severity: consequence
  printed_by: llama-cpp-python
  cause: Most likely the llama.cpp inside this llama-cpp-python is older than the model's architecture or tensor type. Otherwise the file is damaged, or does not fit the GPU.
  fix: Upgrade llama-cpp-python, or build it from its newest source. `verbose=True` prints the exact reason.
- text: [Failed to create llama_context]
  severity: consequence
  printed_by: llama-cpp-python
  cause: The weights loaded. Most likely the KV cache or the working memory does not fit beside them, or a quantized V cache was asked for without FlashAttention.
  fix: Lower `n_ctx`, `n_batch` or `n_gpu_layers`, and pass `flash_attn=True`. `verbose=True` prints the exact reason.
- text: ["process has terminated: exit status 0xc0000409", "process has terminated: exit status 0xe06d7363"]
  severity: consequence
  printed_by: Ollama
  cause: >-
    This is Windows' code for a program that gave up, and no buffer was overrun. If every model fails so, the GPU's driver is most
    likely too old for this Ollama.
  fix: Upgrade the GPU's driver, and then Ollama. The server's log has the exact reason.
  url: https://github.com/ollama/ollama/issues/16645

# Memory.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory", "CUDA error: out of memory", "ROCm error: out of memory"]
  cause: The layers on the GPU, with their KV cache and working memory, do not fit it.
  fix: >-
    Lower `--ctx-size`, `--ubatch-size` or `--n-gpu-layers`, keep experts on the CPU with `--n-cpu-moe`, or use a smaller
    file. Under Ollama, lower `num_ctx` or `num_gpu`, or set memory aside with `OLLAMA_GPU_OVERHEAD`. On an AMD APU, raise its
    share of the host's memory, in the BIOS or by `ttm.pages_limit`.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory"]
  with: [processing image, encoding image slice, clip_model_loader, clip_ctx]
  without: [failed to allocate buffer for kv cache, failed to allocate compute pp buffers, error loading model]
  cause: Most likely the vision encoder's working memory does not fit beside the model. It grows with the image.
  fix: Pass `--no-mmproj-offload`, use a smaller image or `--image-max-tokens`, or leave more of the GPU free.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory"]
  with: [failed to allocate buffer for kv cache]
  cause: The weights fit the GPU, but the KV cache for this context does not. A context of 0 means the model's longest.
  fix: >-
    Lower `--ctx-size`, or pass `--cache-type-k q8_0 --cache-type-v q8_0`. Under Ollama, lower `num_ctx` or
    `OLLAMA_NUM_PARALLEL`.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory"]
  with: [failed to allocate compute pp buffers, failed to allocate compute buffers]
  without: [is assigned to device CPU]
  cause: The weights and the KV cache fit the GPU, but the working memory of one batch does not fit beside them.
  fix: >-
    Lower `--ubatch-size` or `--ctx-size`, pass `--flash-attn on`, or put fewer layers on that GPU. Under Ollama, lower
    `num_ctx`, `num_batch` or `num_gpu`.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory"]
  with: [is assigned to device CPU]
  without: [failed to allocate buffer for kv cache]
  cause: >-
    The GPU has no kernel for a fused operation of this model, such as FlashAttention or the sparse attention's indexer, as a
    warning above says. The plain form that replaces it needs working memory that grows with the context, and does not fit.
  fix: "{upgrade}, and give K and V one common cache type. Until then, lower `--ctx-size` and `--ubatch-size`."
  url: https://github.com/ggml-org/llama.cpp/issues/25468
- text: ["CUDA error: out of memory", "ROCm error: out of memory"]
  printed_by: CUDA
  with: [cuMemCreate, in function alloc, ggml_cuda_pool_vmm, ggml_cuda_pool_leg]
  without: [cuMemAddressReserve]
  cause: >-
    The model loaded, but left too little GPU memory for the scratch space that kernels take as they run, which `--fit` does not
    count. It grows with the prompt, above all where FlashAttention converts a quantized KV cache to F16.
  fix: >-
    Leave more memory free: raise `--fit-target`, or lower `--ctx-size`, `--ubatch-size` or `--n-gpu-layers`. Builds from June
    2026 reserve FlashAttention's part at the start. Under Ollama, lower `num_ctx` or `num_gpu`, or set `OLLAMA_GPU_OVERHEAD`.
  url: https://github.com/ggml-org/llama.cpp/pull/23907
- text: ["CUDA error: out of memory", "ROCm error: out of memory"]
  printed_by: CUDA
  with: [ggml_backend_cuda_device_get_memory, in function ggml_cuda_set_device]
  cause: One of the GPUs is so full, from another process, that it cannot even be opened. llama.cpp asks every GPU for its memory, even one that it will not use.
  fix: Free that GPU, or hide it with `CUDA_VISIBLE_DEVICES` or `HIP_VISIBLE_DEVICES`. Builds from July 2026 pass over such a GPU.
- text: ["MiB on device ... cudaMalloc failed: out of memory", "cudaMalloc failed: out of memory"]
  with: [NvMapMemAllocInternalTagged]
  cause: >-
    Jetson's allocator refused one large buffer, which it can do although enough memory is free. That is known of Jetson Linux
    36.4.7, and of memory that is fragmented or full of cached files.
  fix: Move to another release of Jetson Linux, and reboot or drop the page cache. Otherwise lower `--n-gpu-layers` or `--ctx-size`, or use a smaller file.
  url: https://github.com/ggml-org/llama.cpp/pull/23732
- text: ["CUDA error: out of memory"]
  printed_by: CUDA
  with: [cuMemAddressReserve]
  cause: The pool for working memory could not reserve its addresses, as on Jetson or under a limit on virtual memory. The GPU's memory need not be full.
  fix: Build with `-DGGML_CUDA_NO_VMM=ON`, or lift `ulimit -v`.
- text: ["failed to allocate ... of pinned memory"]
  severity: warning
  cause: The driver would not pin this much of the host's memory, so ordinary memory is used, and copies to the GPU are slower.
  fix: None is needed for the model to run. `GGML_CUDA_NO_PINNED=1` skips the attempt.
- text: [memory layout cannot be allocated]
  printed_by: Ollama
  cause: Ollama found no way to place the layers, the KV cache and the working memory in the GPU's and the host's free memory.
  fix: Lower `num_ctx` or `OLLAMA_NUM_PARALLEL`, leave `num_gpu` unset, or use a smaller model. On Windows, also enlarge the page file.
- text: [failed to fit params to free device memory]
  severity: warning
  printed_by: llama.cpp's own code, outside ggml
  cause: The model does not fit the free memory as it is set up, and `--fit` may not change what you have set yourself. Loading goes on, and may run out of memory.
  fix: Leave `--n-gpu-layers`, `--cpu-moe` and `--override-tensor` unset so that it can fit them, or lower `--ctx-size` and `--ubatch-size`.
- text: [failed to mlock]
  severity: warning
  printed_by: llama.cpp's own code, outside ggml
  cause: The limit on locked memory is lower than the model, so `--mlock` has no effect.
  fix: Raise `ulimit -l`, or leave out `--mlock`.
- text: [exceeds the available context size, Context size has been exceeded, failed to find a memory slot for batch]
  printed_by: llama.cpp's own code, outside ggml
  cause: The requests hold more tokens than the KV cache, which parallel slots share or divide. The GPU's memory need not be full.
  fix: Raise `--ctx-size`, or lower `--parallel`.
- text: ["is too large to process. increase the physical batch size"]
  printed_by: llama.cpp's own code, outside ggml
  cause: An input for embeddings or reranking must be processed in one step, and has more tokens than a step may hold.
  fix: Raise `--batch-size` and `--ubatch-size` to at least its number of tokens.

# The GGUF file.
- text: [unknown model architecture, unknown pre-tokenizer type, unknown projector type, "but this software only supports up to version"]
  cause: The GGUF file is newer than this build of llama.cpp, or was written for a fork. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it. If that is the newest, use the fork that the file was made for, or another conversion.
- text: [unknown model architecture]
  printed_by: llama.cpp's own code, outside ggml
  with: [ollama]
  cause: >-
    The llama.cpp inside this Ollama does not know the model's architecture. For a file from Hugging Face with a separate
    projector, that can be so even where Ollama's own copy of the model runs. The GPU plays no part.
  fix: Upgrade Ollama. If that is the newest, pull the model from Ollama's library, or import the file without its `mmproj`.
- text: [unknown model architecture]
  printed_by: llama.cpp's own code, outside ggml
  with: [gemma4_assistant, gemma4_mtp, dflash-draft, qwen35_mtp, qwen35moe_mtp]
  without: [ollama]
  cause: The draft head is newer than this build, or was converted for a fork or an unmerged change, which names its architecture otherwise. The GPU plays no part.
  fix: "{upgrade}, and take a draft head that its own script converted. Or run without the draft model."
- text: [has invalid ggml type]
  cause: >-
    The file has a quantization type that this build does not know. Type 39 is MXFP4, which came in August 2025; 40 is NVFP4,
    from March 2026; 41 is Q1_0, from April; and 42 is Q2_0, from July. Forks such as ik_llama.cpp have types of their own,
    most of them above 100. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it. For a fork's type, use that fork, or a file of a common type such as Q4_K_M.
- text: ["unknown model architecture: 'clip'", CLIP cannot be used as main model]
  printed_by: llama.cpp's own code, outside ggml
  cause: The file that was given as the model is a vision projector.
  fix: Give the text model with `--model`, and this file with `--mmproj`.
- text:
    - "error loading model ... missing tensor"
    - missing tensor 'blk
    - "error loading model ... tensor ... not found"
    - "check_tensor_dims: tensor ... not found"
    - unable to find tensor
    - "tensor ... has wrong shape; expected"
    - key not found in model
    - "has wrong array length; expected"
    - "key ... has wrong type ... but expected type"
  printed_by: llama.cpp's own code, outside ggml
  cause: >-
    The GGUF file does not hold the tensors or keys that this build expects of the model. It was converted by a newer or
    older llama.cpp, or by another program: a file from Ollama's library often has its own layout. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it. If that is the newest, take a recent conversion by llama.cpp's own script.
- text: ["wrong number of tensors; expected"]
  printed_by: llama.cpp's own code, outside ggml
  cause: >-
    The file holds tensors that this build does not read for its architecture. Most often they are newer than the build, as
    MTP layers and NVFP4's scales can be, or are the vision tower that a file from Ollama's library has inside. The GPU plays no part.
  fix: Upgrade llama.cpp, or the program that embeds it. If that is the newest, take a recent conversion by llama.cpp's own script.
# Qwen3.5 and its successors have 24 to 64 layers, and the MTP layer follows the last.
- text: ["error loading model ... missing tensor", missing tensor 'blk, "check_tensor_dims: tensor ... not found"]
  printed_by: llama.cpp's own code, outside ggml
  with: [
    tensor 'blk.24.ssm_conv1d, tensor 'blk.32.ssm_conv1d, tensor 'blk.40.ssm_conv1d, tensor 'blk.48.ssm_conv1d,
    tensor 'blk.60.ssm_conv1d, tensor 'blk.64.ssm_conv1d, tensor 'blk.40.attn_qkv, tensor 'blk.64.attn_qkv]
  cause: The file ends with an MTP layer, and this build is older than the support for that, so it takes it for an ordinary recurrent layer. The file is sound.
  fix: Upgrade llama.cpp, or the program that embeds it, to a build from late May 2026 on. Or take a conversion without MTP.
  url: https://github.com/ggml-org/llama.cpp/issues/23033
- text: ["error loading model ... missing tensor", missing tensor 'blk, "check_tensor_dims: tensor ... not found"]
  printed_by: llama.cpp's own code, outside ggml
  with: [
    tensor 'blk.24.attn_norm, tensor 'blk.32.attn_norm, tensor 'blk.40.attn_norm, tensor 'blk.48.attn_norm,
    tensor 'blk.60.attn_norm, tensor 'blk.64.attn_norm]
  cause: >-
    The file lacks a layer that it declares, most likely the last. That happens when the checkpoint's config names an MTP layer whose weights are gone,
    as after fine-tuning or merging, and the converter counted it.
  fix: Convert the checkpoint again with `--no-mtp`, or take another conversion.
  url: https://github.com/ggml-org/llama.cpp/issues/26916
- text: ["tensor 'token_embd.weight' has wrong shape; expected"]
  printed_by: llama.cpp's own code, outside ggml
  with: [token_embd.weight has wrong shape]
  cause: The embedding has another number of rows than the vocabulary, most often since a fine-tune added tokens or resized it. The GPU plays no part.
  fix: Make `vocab_size` and the tokenizer agree with the embedding, and convert again with the newest script. Or take another conversion.
- text: ["tensor ... has offset ... expected"]
  with: [Bonsai, Q2_0]
  cause: >-
    The file has PrismML's Q2_0, with groups of 128 weights. llama.cpp's own Q2_0 has the same number and groups of 64, so the
    sizes do not add up. The download is sound, and the GPU plays no part.
  fix: Take the model's file with `g64` in its name, and a llama.cpp from August 2026 on. Or use PrismML's fork.
  url: https://github.com/ggml-org/llama.cpp/issues/25833
- text: ["elements per row, not a multiple of block size"]
  with: [of type 4 (DEPRECATED)]
  cause: The file is gpt-oss from Ollama's library, which gives MXFP4 another number and layout than llama.cpp does. The GPU plays no part.
  fix: Take a GGUF file of the model from Hugging Face, such as ggml-org's, or run this one in the newest Ollama from its makers.
  url: https://github.com/ggml-org/llama.cpp/issues/15597
- text: ["llama_model_loader: failed to load model from"]
  printed_by: llama.cpp's own code, outside ggml
  with: [PQ2_0, PTQ1_0, ROCmFP4, IQ1_KT, IQ2_KT, IQ3_KT, IQ4_KT, IQ2_KS, IQ3_KS, IQ4_KS, IQ5_KS, IQ4_KSS, IQ2_KL]
  without: [ik_llama, failed to open GGUF file]
  cause: By its name, the file has a quantization type that only a fork of llama.cpp reads, such as PrismML's or ik_llama.cpp. The download is sound, and the GPU plays no part.
  fix: Use the fork that the model's page names, or a file of a common type, such as Q4_K_M.
- text: ["tensor ... size overflows", "Error: tensor ... size overflow"]
  printed_by: Ollama
  cause: Ollama cannot work out a tensor's size, most likely since it does not know its quantization type, which is new or a fork's.
  fix: Upgrade Ollama, or take a file of a common type, such as Q4_K_M. A fork's type runs only in that fork.
  url: https://github.com/ollama/ollama/issues/18521
- text: [this model requires MLX support, this model requires macOS]
  printed_by: Ollama
  cause: This tag of the model, such as an NVFP4 or MXFP8 one, is stored for Ollama's MLX engine and not as GGUF, and this installation has no MLX.
  fix: Pull a GGUF tag of the model, such as `q4_K_M`.
- text: [invalid memory address or nil pointer dereference]
  printed_by: Ollama
  with: [ollama/ml/nn]
  cause: >-
    Ollama's own engine used a tensor that the file lacks or names otherwise. Most often it is the vision encoder of a GGUF file that was
    imported or pulled from Hugging Face. The GPU and its memory play no part.
  fix: Upgrade Ollama, pull the model from Ollama's library, or import it from its safetensors. For text alone, import the file without its `mmproj`.
- text: ["quantization is only supported for F16"]
  printed_by: Ollama
  cause: "`ollama create --quantize` was given a model that is quantized already."
  fix: Leave out `--quantize`, or start from the 16-bit model.
- text: ["Error: unsupported architecture"]
  printed_by: Ollama
  with: [ollama create, converting model, gathering model components]
  cause: Ollama's importer cannot convert safetensors of this architecture. The GPU plays no part.
  fix: Upgrade Ollama, or convert the checkpoint with llama.cpp's `convert_hf_to_gguf.py` and import that file.
- text: [does not support sharded GGUF]
  printed_by: Ollama
  cause: The model is split into several GGUF files, which this Ollama cannot pull.
  fix: Download the parts, join them with `llama-gguf-split --merge`, and import the result. Or take a quantization that is one file.
- text: ["elements per row, not a multiple of block size", "tensor ... has offset ... expected"]
  cause: A tensor's type has another layout in this build than in the program that wrote the file, most often a fork. The GPU plays no part.
  fix: "{upgrade}, use the fork that the file was made for, or take a file of a common type."
- text: ["elements per row, not a multiple of block size", "REMOVED, use ... with runtime repacking"]
  with: [runtime repacking]
  cause: The file has a type for ARM, such as Q4_0_4_4, which llama.cpp has dropped. It now repacks plain Q4_0 as it loads.
  fix: Use the Q4_0 or IQ4_NL file of the model.
- text: [invalid magic characters, GGUFv1 is no longer supported, is this really a GGML file]
  cause: >-
    The file is not in a format that this build reads. It is an old GGML file, safetensors or a failed download; or it is
    GGUF and the build is older than that format. The GPU plays no part.
  fix: Use a GGUF file with a recent llama.cpp. Convert a Hugging Face checkpoint with `convert_hf_to_gguf.py`.
- text: [data is not within the file bounds, unexpectedly reached end of file, "offset+size ... exceeds file size", failed to read magic]
  printed_by: llama.cpp's own code, outside ggml
  cause: The GGUF file is cut short or damaged. The GPU plays no part.
  fix: Download it again, and compare its size with the hub's.
- text: [model must be loaded with the first split, invalid split count, invalid split file, "corrupted model ... tensors expected but"]
  printed_by: llama.cpp's own code, outside ggml
  cause: The model is split into several files, and a later one was named, or some are missing, renamed or were joined with `cat`.
  fix: Keep all the parts in one folder under their own names, and give the one that ends in `00001-of-`. Or join them with `llama-gguf-split --merge`.
- text: [failed to apply lora adapter]
  printed_by: llama.cpp's own code, outside ggml
  cause: The adapter was made for another base model, or was converted by an older script, or is not a LoRA adapter in GGUF. The base model's quantization plays no part.
  fix: Convert it again with the newest `convert_lora_to_gguf.py` and its own `--base`. Or merge it into the 16-bit checkpoint, and convert that.
- text: [failed to open GGUF file]
  cause: There is no readable file at that path. In a container, the path must be the one inside it.
  fix: Check the path and its rights, and that every part of a split model is there.

# Converting and quantizing.
- text: [BPE pre-tokenizer was not recognized]
  printed_by: llama.cpp's own code, outside ggml
  cause: The converter does not know this model's tokenizer, since the model is newer than the script or its tokenizer was changed.
  fix: Upgrade llama.cpp. For a fine-tune, use the base model's tokenizer files, or register the new one with `convert_hf_to_gguf_update.py`.
- text: [Can not map tensor]
  printed_by: llama.cpp's own code, outside ggml
  cause: >-
    The checkpoint has a tensor that the converter has no name for. Most often it is a scale of a quantized checkpoint, an adapter,
    or an MTP layer that the config does not count.
  fix: Use the newest script, which reads more FP8 and NVFP4 checkpoints. Otherwise convert the 16-bit checkpoint, with any adapter merged, and try `--no-mtp`.
- text: [Quant method is not yet supported, handle multiple config groups for compressed-tensors, "Quant format ... for method ... is not yet supported"]
  printed_by: llama.cpp's own code, outside ggml
  cause: The converter cannot unpack this checkpoint's quantization. It reads only some methods, and not every mix of formats in one checkpoint.
  fix: Use the newest script. Otherwise convert the model's 16-bit checkpoint, or one with a single format, or take a published GGUF file.
- text: ["requantizing from type ... is disabled"]
  printed_by: llama.cpp's own code, outside ggml
  cause: The input is already quantized, and quantizing it again would lose more accuracy.
  fix: Start from an F16 or BF16 file, or pass `--allow-requantize`.
- text: [Missing importance matrix for tensor, quantization without an importance matrix, this quantization requires an importance matrix, "GGML_ASSERT(imatrix != NULL"]
  printed_by: llama.cpp's own code, outside ggml
  cause: The smallest types need an importance matrix, and there is none for this tensor.
  fix: Pass `--imatrix` with a matrix that covers it, or keep the tensor in a larger type with `--tensor-type`.

# Options.
- text: ["model doesn't contain MTP layers"]
  printed_by: llama.cpp's own code, outside ggml
  cause: "`--spec-type draft-mtp` needs the model's MTP head, and this file was converted without it, or this build does not read it for this architecture."
  fix: Take a file with MTP, or give the separate head with `--spec-draft-model`, and upgrade llama.cpp. Or leave out `--spec-type`.
- text: [failed to create MTP context]
  printed_by: llama.cpp's own code, outside ggml
  with: [contain MTP layers]
  cause: "`--spec-type draft-mtp` needs the model's MTP head, and this file was converted without it, or this build does not read it for this architecture."
  fix: Take a file with MTP, or give the separate head with `--spec-draft-model`, and upgrade llama.cpp. Or leave out `--spec-type`.
- text: [does not support split buffers]
  printed_by: llama.cpp's own code, outside ggml
  without: [mul_mat_id does not support]
  cause: "`--split-mode row` was asked for, and llama.cpp removed it for CUDA and ROCm in July 2026. The model and its quantization play no part."
  fix: Use `--split-mode layer`, or the experimental `--split-mode tensor`. Or go back to a build from June 2026.
  url: https://github.com/ggml-org/llama.cpp/issues/27465
- text: [LLAMA_SPLIT_MODE_TENSOR not implemented for architecture]
  printed_by: llama.cpp's own code, outside ggml
  cause: "`--split-mode tensor` is not written for this model's architecture. Many with MLA or recurrent layers are left out."
  fix: Use `--split-mode layer`. A newer llama.cpp may have added the architecture.
- text: [SPLIT_MODE_TENSOR requires flash_attn]
  printed_by: llama.cpp's own code, outside ggml
  cause: "`--split-mode tensor` works only with FlashAttention, which is off."
  fix: Pass `--flash-attn on`, or use `--split-mode layer`.
- text: [SPLIT_MODE_TENSOR and KV cache quantization]
  printed_by: llama.cpp's own code, outside ggml
  cause: This build cannot split a quantized KV cache by `--split-mode tensor`.
  fix: Upgrade llama.cpp, which allows it from June 2026. Or leave the cache at `f16`, or use `--split-mode layer`.
- text: ["cache type ... with block size ... does not divide n_embd_head"]
  printed_by: llama.cpp's own code, outside ggml
  cause: A quantized cache stores whole blocks, of 32 values for most types, and this model's head size is no multiple of that.
  fix: Leave `--cache-type-k` and `--cache-type-v` at `f16`. Under Ollama, unset `OLLAMA_KV_CACHE_TYPE`.
- text: ["does not support different K ... and V ... cache types"]
  printed_by: llama.cpp's own code, outside ggml
  cause: A model with MLA, such as DeepSeek or Kimi, keeps K and V in one cache, so they cannot have two types.
  fix: Give `--cache-type-k` and `--cache-type-v` the same type.
- text: ["ggml_cuda_cpy: unsupported type combination", "ggml_cuda_cpy_fn: unsupported type combination"]
  cause: The GPU has no kernel that copies between these two types. Most often one is that of a quantized KV cache, which was being written or shifted.
  fix: "{plain_cache}, or {upgrade}."
- text: ["ggml_cuda_cpy: unsupported type combination"]
  with: [q2_K to, q3_K to, q4_K to, q5_K to, q6_K to, iq4_xs to, mxfp4 to, nvfp4 to]
  cause: >-
    This model's graph copies a tensor of the weights, and the GPU cannot do that in its quantized type. Most likely the file quantizes
    a tensor that other conversions keep in F16. The KV cache plays no part.
  fix: "{upgrade}, or take another conversion of the model, or its Q8_0 or F16 file. Or use Vulkan."
- text: [logits sum to NaN, "panic: failed to sample token"]
  printed_by: Ollama
  cause: >-
    Most likely the model's output is not a number, since a kernel overflowed in FP16 or computed wrongly. That is known of
    FlashAttention and of gpt-oss on GPUs before Ampere.
  fix: Set `OLLAMA_FLASH_ATTENTION=0`, unset `OLLAMA_KV_CACHE_TYPE`, and upgrade Ollama. Otherwise pull the model again, or take another quantization.
- text: ["unsupported value: NaN"]
  printed_by: Ollama
  with: [failed to encode response]
  cause: An embedding holds values that are not numbers, most likely since FlashAttention overflowed in FP16 for this input.
  fix: Set `OLLAMA_FLASH_ATTENTION=0`, and upgrade Ollama.
- text: [Unexpected empty grammar stack]
  printed_by: llama.cpp's own code, outside ggml
  cause: The model wrote a token that the grammar for a tool call or for JSON does not allow. Most often the chat template or its parser does not fit the model. The GPU plays no part.
  fix: "{upgrade}, and take a recent conversion with the model's current template. If the output is garbage anyway, try another quantization."
- text: [Unsupported cache type]
  printed_by: llama.cpp's own code, outside ggml
  cause: This build has no KV cache of that type. The k-quants are not among them, and the `turbo` types belong to forks.
  fix: Use `f16`, `q8_0` or `q4_0`.
- text: [the CLIP graph uses unsupported operators by the backend, list of unsupported ops (backend=]
  severity: warning
  printed_by: llama.cpp's own code, outside ggml
  cause: The GPU's backend lacks some operations of the vision encoder, so those run on the CPU. Images are read more slowly, and nothing fails.
  fix: "{upgrade}, or try another backend or an F16 file for `--mmproj`."
- text: ["unknown value for --flash-attn", "unkown value for --flash-attn"]  # some builds misspell it
  printed_by: llama.cpp's own code, outside ggml
  cause: "`--flash-attn` now takes a value, and read the next argument as one."
  fix: Pass `--flash-attn on`.
- text: [Remote RPC server crashed or returned malformed response, RPC server version mismatch]
  severity: consequence
  printed_by: ggml's RPC backend, which is not indexed
  cause: The `rpc-server` died, as for lack of memory or of a kernel, or is of another build than this client.
  fix: Run the same build on both sides, and read that server's own log.

# No GPU.
- text: [no usable GPU found, not compiled with GPU offload support, "Available devices: (none)"]
  severity: warning
  printed_by: llama.cpp's own code, outside ggml
  cause: The build has no GPU backend, or that backend did not load or found no device, so the model runs on the CPU.
  fix: >-
    Build with `-DGGML_CUDA=ON` or `-DGGML_HIP=ON`, which have replaced the `LLAMA_` options, or take such a binary with
    its runtime libraries; on Windows, CUDA's or ROCm's DLLs must lie beside it. Look above for a failed start of CUDA.
- text: [no backends are loaded, no CPU backend found]
  printed_by: llama.cpp's own code, outside ggml
  cause: The build keeps its backends in libraries of their own, and found none beside the program.
  fix: Keep the `ggml-*` libraries in the program's folder. A program of your own must call `ggml_backend_load_all()` first.
- text: [compute capability not in compiled architectures]
  severity: warning
  printed_by: Ollama
  cause: >-
    One of Ollama's CUDA libraries has no code for this GPU, as that for CUDA 13 has none before Turing. That is harmless if the
    library for CUDA 12 then takes the GPU. Otherwise the model runs on Vulkan or the CPU.
  fix: If the GPU goes unused, upgrade the driver to 570 or later, install the newest Ollama from its makers, and set `OLLAMA_LLM_LIBRARY=cuda_v12`.
- text: [GPU survey on hardware was unsuccessful, GPU survey unsuccessful]
  printed_by: LM Studio
  cause: This runtime of LM Studio found no GPU that it can use. The driver is older than its CUDA or ROCm, or it leaves this GPU out.
  fix: Upgrade the driver, or choose an earlier version of the runtime, or the one for Vulkan.
- text: [NVIDIA driver too old, AMD driver is too old]
  severity: warning
  printed_by: Ollama
  cause: The driver is older than this Ollama's CUDA or ROCm, so it leaves the GPU out, and the model runs on Vulkan or the CPU.
  fix: Upgrade the driver, to 550 or later for NVIDIA (570 for Maxwell and Pascal), or to one for ROCm 7. Or go back to an older Ollama.
- text: [amdgpu is not supported, no rocblas support for gfx target]
  severity: warning
  printed_by: Ollama
  cause: Ollama's ROCm has no kernels for this gfx target, so it leaves the GPU out.
  fix: On Linux, set `HSA_OVERRIDE_GFX_VERSION` for the server to a listed target of its family, such as 10.3.0 or 11.0.0. Or set `OLLAMA_VULKAN=1`.
- text: [no compatible GPUs were discovered, failure during GPU discovery]
  severity: warning
  printed_by: Ollama
  cause: Ollama could not start a GPU, and falls back to the CPU. The driver is too old or not loaded, the server may not open the device, or the GPU is not supported.
  fix: >-
    Check `nvidia-smi` or `rocminfo` as the server's user, upgrade the driver and Ollama, and restart the server. For AMD,
    that user must be in the groups `render` and `video`. `OLLAMA_DEBUG=2` gives the reason.

# Single gates and kernels.
- gate: moe-mmvq-batch
  text: [MUL_MAT_ID failed]
  printed_by: ggml, which fills in the operation's name
  with: [GTX 1660, GTX 1650, GTX 1630, 61-virtual, "ARCHS = 610 | USE_GRAPHS", "ARCHS = 610,800"]
  without: [out of memory, illegal memory access, no kernel image, invalid configuration argument]
  cause: >-
    In a build for `61-virtual;80-virtual`, as advised for the GTX 16 series, a Volta or Turing card runs Pascal's code. The
    batch limit of MMVQ for experts follows the real GPU, and is too high for that code.
  fix: Build for the card's own target, with `-DCMAKE_CUDA_ARCHITECTURES=75` (`70` for Volta), or apply llama.cpp's pull request 28578.
  when: arch == sm75 or arch == sm70
  url: https://github.com/ggml-org/llama.cpp/issues/28018
- gate: blackwell-mma
  text: ["Instruction 'mma with block scale' not supported on .target"]
  printed_by: nvcc
  cause: The build targets plain `sm_120` or `sm_121`, and the FP4 instruction needs a target with the suffix `a` or `f`.
  fix: >-
    Pass `-DCMAKE_CUDA_ARCHITECTURES=120a-real` (`121a-real` on a DGX Spark) or `-DGGML_NATIVE=OFF`. Newer versions
    add the suffix themselves.
  when: gate("blackwell-mma")
  url: https://github.com/ggml-org/llama.cpp/issues/18425
- gate: has-code
  text: ["no kernel image is available"]
  printed_by: CUDA
  cause: Most likely llama.cpp was built with CUDA 13, which has no code for Pascal or Volta.
  fix: Take a CUDA 12 binary, or build with CUDA 12.9 or earlier.
  when: not gate("has-code", cuda="13.0")
- gate: has-code
  text: ["no kernel image is available"]
  cause: llama.cpp was built natively on a machine with another GPU, or for a list of targets that leaves this one out.
  fix: Build on this machine, add the GPU to `CMAKE_CUDA_ARCHITECTURES`, or pass `-DGGML_NATIVE=OFF`.
  when: vendor == "nvidia"
- gate: has-code
  text: ["has no device code compatible with CUDA arch ... ggml-cuda.cu was compiled for"]
  without: [CUDA kernel flash_attn]
  cause: >-
    llama.cpp chose a variant of the kernel that is left out of the code for the arch in the message. If that arch is older than the GPU,
    the build lacks the GPU's own target. If it is the GPU's own, the choice is a bug, as with `GGML_CUDA_FORCE_MMQ` on Volta.
  fix: Build the newest source on this machine, or with the GPU in `CMAKE_CUDA_ARCHITECTURES`, and without `GGML_CUDA_FORCE_MMQ`. Or take a newer binary.
  when: vendor == "nvidia"
- text: ["ROCm error: device kernel image is invalid"]
  printed_by: HIP
  with: [DCMAKE_BUILD_TYPE=Debug]
  cause: This is a debug build. Without optimization, ROCm's compiler is reported to emit invalid code for some kernels on Radeon GPUs.
  fix: Build in a clean folder with `-DCMAKE_BUILD_TYPE=Release` or `RelWithDebInfo`. If it remains, check `-DGPU_TARGETS` against `rocminfo`.
  when: vendor == "amd"
- gate: has-code
  text:
    - "ROCm error: invalid device function"
    - "ROCm error: no kernel image is available"
    - "ROCm error: device kernel image is invalid"
    - "HIP kernel ... has no device code compatible with HIP arch"
  cause: Most often llama.cpp, or the ROCm libraries that it loads, were built for other gfx targets than this GPU's.
  fix: >-
    Build in a clean folder with `-DGPU_TARGETS=` and the name that `rocminfo` prints. With a prebuilt binary or Ollama,
    set `HSA_OVERRIDE_GFX_VERSION` to a near target that it has, such as 10.3.0 or 11.0.0, or use Vulkan. Beside a card,
    hide the CPU's integrated GPU with `HIP_VISIBLE_DEVICES`.
  when: vendor == "amd"
- gate: has-code
  text: ["ROCm error: invalid device function", rocBLAS error from hip error code]
  printed_by: ROCm
  with: [SOLVE_TRI failed, hipErrorInvalidDeviceFunction]
  cause: >-
    llama.cpp has code for this GPU, but the rocBLAS that it calls does not. Recent ROCm leaves out gfx906, and copying its Tensile
    files back does not bring the triangular solve that Qwen3-Next and Qwen3.5 use.
  fix: Upgrade llama.cpp, whose fused kernel for those models does without that call. Or install a rocBLAS that was built for this GPU, hide an integrated one, or use Vulkan.
  when: vendor == "amd"
  url: https://github.com/ggml-org/llama.cpp/issues/19972
- gate: kv-cache
  text: ["has no device code compatible with CUDA arch"]
  with: [CUDA kernel flash_attn]
  cause: >-
    FlashAttention chose a variant that is left out of the code for the arch in the message. Either the build lacks this GPU's own
    target and runs an older one's code, or it has a gap for this head size.
  fix: "{upgrade}, in a build with this GPU in `CMAKE_CUDA_ARCHITECTURES`. Until then, pass `--flash-attn off`, or under Ollama set `OLLAMA_FLASH_ATTENTION=0`."
- gate: kv-cache
  text: ["HIP kernel ... has no device code compatible with HIP arch"]
  with: [HIP kernel flash_attn]
  cause: FlashAttention chose a variant, for this head size or cache type, that is left out of the code for this AMD GPU. The arch in the message is a placeholder.
  fix: "{upgrade}. Until then, leave the KV cache at `f16` or `q8_0`, or pass `--flash-attn off`. In a source build, check `-DGPU_TARGETS=` too."
- gate: has-code
  text: ["ROCm error: invalid device function", "ROCm error: no kernel image is available", "ROCm error: device kernel image is invalid"]
  printed_by: ROCm
  with: [found 2 ROCm devices, found 3 ROCm devices]
  without: [rocBLAS error, SOLVE_TRI failed]
  cause: llama.cpp uses every GPU that ROCm lists, and the build has no code for one of them, most often the CPU's integrated one.
  fix: Hide that GPU, as with `HIP_VISIBLE_DEVICES=0` or `--device ROCm0`. To use it, name every GPU's target in `-DGPU_TARGETS=`.
  when: vendor == "amd"
- gate: has-code
  text: ["CUDA error: no kernel image is available"]
  printed_by: CUDA
  with: [ollama]
  cause: >-
    The CUDA library that Ollama loaded has no code for this GPU. Its CUDA 13 library, which is all that some
    distributions package, has none for Maxwell, Pascal or Volta.
  fix: Install the newest Ollama from its makers, which also has a CUDA 12 library. `OLLAMA_LLM_LIBRARY=cuda_v12` selects that one.
  when: vendor == "nvidia"
  url: https://github.com/ollama/ollama/issues/12316
- gate: kv-cache
  text:
    - but the Flash Attention tensor is assigned to device CPU
    - but Flash Attention is assigned to device CPU
    - Flash Attention was auto, set to disabled
    - quantized V cache was requested, but this requires Flash Attention
  printed_by: llama.cpp's own code, outside ggml
  cause: The build has no GPU FlashAttention kernel for this cache type, for K and V of different types, or for this head size.
  fix: >-
    Leave the V cache at `f16`, or use `q8_0` or `q4_0` for both K and V. For any type but `iq4_nl`, a build with
    `-DGGML_CUDA_FA_ALL_QUANTS=ON` also helps. For a new model's head size, upgrade llama.cpp.
- gate: kv-cache
  text:
    - Flash Attention was auto, set to disabled
    - quantized V cache was requested, but this requires Flash Attention
  printed_by: llama.cpp's own code, outside ggml
  cause: No FlashAttention kernel takes the model's head size, or a layer and its attention are on different devices.
  fix: Keep each layer whole on one GPU. If the head size is the cause, leave the V cache at `f16`.
- gate: kv-cache
  text: [V cache quantization requires flash_attn, quantized V cache requires flash_attn to be enabled]
  printed_by: llama.cpp's own code, outside ggml
  cause: FlashAttention is turned off, and only it can read a quantized V cache.
  fix: Pass `--flash-attn on`, or leave the V cache at `f16`.
- gate: turing-mma
  text: [will have suboptimal performance due to a lack of tensor cores]
  severity: warning
  cause: The GTX 16 series, MX450 and MX550 report Turing's capability but have no tensor cores.
  fix: Build with `-DCMAKE_CUDA_ARCHITECTURES="61-virtual;80-virtual"` and `-DGGML_CUDA_FORCE_MMQ=ON`, using CUDA 12.
  when: arch == sm75
- text: [failed to find ggml_backend_init in]
  severity: warning
  cause: The build links its backends in, and then also finds their libraries and tries to load them as plug-ins.
  fix: The line itself is harmless. If no GPU is used, the reason stands elsewhere in the log.
- text: [ggml was not compiled with any CUDA arch]
  printed_by: ggml before the indexed dates, and its forks
  cause: ggml looked for code for an architecture that is older than all of this build's targets. Some builds did that even for a GPU that they cover.
  fix: Build the newest source with this GPU in `CMAKE_CUDA_ARCHITECTURES`. Or add the architecture that the message names, such as `75` for 750.
