- name: fp8-tensor
  title: FP8, per tensor
  group: FP8
  precision: W8A8
  summary: "FP8 weights and activations, with one static scale for each tensor."
- name: fp8-channel
  title: FP8, per channel
  group: FP8
  precision: W8A8
  summary: "FP8 weights scaled per output channel and activations scaled per token, often published as FP8-dynamic."
- name: fp8-block
  title: FP8, block-scaled
  group: FP8
  precision: W8A8
  summary: "FP8 weights with a scale for each block of 128 by 128, as DeepSeek and Qwen publish them."
- name: mxfp8
  title: MXFP8
  group: FP8
  precision: W8A8
  summary: "FP8 weights and activations with a power-of-two scale for each 32 values."
- name: int8
  title: INT8
  group: Integer
  precision: W8A8
  summary: "INT8 weights and activations."
- name: awq
  title: AWQ
  group: Integer
  precision: W4A16
  summary: "4-bit integer weights with zero points in groups of 128, and 16-bit activations."
- name: gptq
  title: GPTQ
  group: Integer
  precision: W4A16
  summary: "Symmetric 4-bit integer weights in groups of 128, and 16-bit activations."
- name: w4a8-fp8
  title: W4A8, FP8 activations
  group: Integer
  precision: W4A8
  summary: "4-bit integer weights with FP8 activations."
- name: w4a8-int8
  title: W4A8, INT8 activations
  group: Integer
  precision: W4A8
  summary: "4-bit integer weights with INT8 activations."
- name: nvfp4
  title: NVFP4
  group: FP4
  layers: [dense, moe, kv]
  precision: W4A4
  summary: "FP4 values with an FP8 scale for each 16: weights and activations, or a KV cache."
- name: nvfp4-w4a16
  title: NVFP4, weights only
  group: FP4
  precision: W4A16
  summary: "NVFP4 weights with 16-bit activations."
- name: mxfp4
  title: MXFP4 (gpt-oss)
  group: FP4
  precision: W4A16
  summary: "FP4 expert weights with a power-of-two scale for each 32, and 16-bit activations, as gpt-oss ships."
- name: mxfp4-w4a4
  title: MXFP4, W4A4
  group: FP4
  precision: W4A4
  summary: "MXFP4 weights and activations."
- name: gguf-mxfp4
  title: GGUF MXFP4
  group: GGUF
  precision: W4
  summary: GGUF tensors of type MXFP4.
- name: gguf-nvfp4
  title: GGUF NVFP4
  group: GGUF
  precision: W4
  summary: GGUF tensors of type NVFP4.
- name: gguf-q1-0
  title: GGUF Q1_0
  group: GGUF
  precision: W1
  summary: GGUF tensors of type Q1_0.
- name: gguf-q2-0
  title: GGUF Q2_0
  group: GGUF
  precision: W2
  summary: GGUF tensors of type Q2_0.
- name: gguf-q4-0
  title: GGUF Q4_0
  group: GGUF
  precision: W4
  summary: GGUF tensors of type Q4_0.
- name: gguf-q4-1
  title: GGUF Q4_1
  group: GGUF
  precision: W4
  summary: GGUF tensors of type Q4_1.
- name: gguf-q5-0
  title: GGUF Q5_0
  group: GGUF
  precision: W5
  summary: GGUF tensors of type Q5_0.
- name: gguf-q5-1
  title: GGUF Q5_1
  group: GGUF
  precision: W5
  summary: GGUF tensors of type Q5_1.
- name: gguf-q8-0
  title: GGUF Q8_0
  group: GGUF
  precision: W8
  summary: GGUF tensors of type Q8_0.
- name: gguf-q2-k
  title: GGUF Q2_K
  group: GGUF
  precision: W2
  summary: GGUF tensors of type Q2_K.
- name: gguf-q3-k
  title: GGUF Q3_K
  group: GGUF
  precision: W3
  summary: GGUF tensors of type Q3_K.
- name: gguf-q4-k
  title: GGUF Q4_K
  group: GGUF
  precision: W4
  summary: GGUF tensors of type Q4_K.
- name: gguf-q5-k
  title: GGUF Q5_K
  group: GGUF
  precision: W5
  summary: GGUF tensors of type Q5_K.
- name: gguf-q6-k
  title: GGUF Q6_K
  group: GGUF
  precision: W6
  summary: GGUF tensors of type Q6_K.
- name: gguf-iq1-s
  title: GGUF IQ1_S
  group: GGUF
  precision: W1
  summary: GGUF tensors of type IQ1_S.
- name: gguf-iq1-m
  title: GGUF IQ1_M
  group: GGUF
  precision: W1
  summary: GGUF tensors of type IQ1_M.
- name: gguf-iq2-xxs
  title: GGUF IQ2_XXS
  group: GGUF
  precision: W2
  summary: GGUF tensors of type IQ2_XXS.
- name: gguf-iq2-xs
  title: GGUF IQ2_XS
  group: GGUF
  precision: W2
  summary: GGUF tensors of type IQ2_XS.
- name: gguf-iq2-s
  title: GGUF IQ2_S
  group: GGUF
  precision: W2
  summary: GGUF tensors of type IQ2_S.
- name: gguf-iq3-xxs
  title: GGUF IQ3_XXS
  group: GGUF
  precision: W3
  summary: GGUF tensors of type IQ3_XXS.
- name: gguf-iq3-s
  title: GGUF IQ3_S
  group: GGUF
  precision: W3
  summary: GGUF tensors of type IQ3_S.
- name: gguf-iq4-nl
  title: GGUF IQ4_NL
  group: GGUF
  precision: W4
  summary: GGUF tensors of type IQ4_NL.
- name: gguf-iq4-xs
  title: GGUF IQ4_XS
  group: GGUF
  precision: W4
  summary: GGUF tensors of type IQ4_XS.
- name: gguf-tq1-0
  title: GGUF TQ1_0
  group: GGUF
  precision: W1
  summary: GGUF tensors of type TQ1_0.
- name: gguf-tq2-0
  title: GGUF TQ2_0
  group: GGUF
  precision: W2
  summary: GGUF tensors of type TQ2_0.
- name: fp8
  title: FP8 KV cache
  group: KV cache
  layers: [kv]
  precision: KV8
  summary: Keys and values stored as FP8 (e4m3).
- name: f16
  title: f16 KV cache
  group: KV cache
  layers: [kv]
  precision: KV16
  summary: Keys and values stored in llama.cpp's cache type f16.
- name: bf16
  title: bf16 KV cache
  group: KV cache
  layers: [kv]
  precision: KV16
  summary: Keys and values stored in llama.cpp's cache type bf16.
- name: q8_0
  title: q8_0 KV cache
  group: KV cache
  layers: [kv]
  precision: KV8
  summary: Keys and values stored in llama.cpp's cache type q8_0.
- name: q5_1
  title: q5_1 KV cache
  group: KV cache
  layers: [kv]
  precision: KV5
  summary: Keys and values stored in llama.cpp's cache type q5_1.
- name: q5_0
  title: q5_0 KV cache
  group: KV cache
  layers: [kv]
  precision: KV5
  summary: Keys and values stored in llama.cpp's cache type q5_0.
- name: q4_1
  title: q4_1 KV cache
  group: KV cache
  layers: [kv]
  precision: KV4
  summary: Keys and values stored in llama.cpp's cache type q4_1.
- name: q4_0
  title: q4_0 KV cache
  group: KV cache
  layers: [kv]
  precision: KV4
  summary: Keys and values stored in llama.cpp's cache type q4_0.
- name: iq4_nl
  title: iq4_nl KV cache
  group: KV cache
  layers: [kv]
  precision: KV4
  summary: Keys and values stored in llama.cpp's cache type iq4_nl.
