path: docs/source/features/quantization.md
release: pinned-files
commit: 03e27c7d5ff0c6e89f8328838c0a8e64f1b34f9d
summary: >-
  The hardware table has five rows: Ampere, Ada, Hopper, sm100 with sm103, and sm120. It is pinned at another commit than
  the code, and a dispatch branch in the code is not support that the vendor has validated.
claims:
  - label: NVFP4
    formats: [nvfp4]
    supported: [sm100, sm103, sm120]
    unsupported: [sm80, sm86, sm89, sm90]
  - label: MXFP4
    formats: [mxfp4]
    layer: moe
    supported: [sm100, sm103, sm120]
    unsupported: [sm80, sm86, sm89, sm90]
  - label: FP8 per tensor
    formats: [fp8-tensor]
    methods: [modelopt]
    supported: [sm89, sm90, sm100, sm103, sm120]
    unsupported: [sm80, sm86]
  - label: FP8 block scaling
    formats: [fp8-block]
    supported: [sm90, sm100, sm103]
    unsupported: [sm80, sm86, sm89, sm120]
  - label: FP8 rowwise
    formats: [fp8-channel]
    supported: [sm90]
    unsupported: [sm80, sm86, sm89, sm100, sm103, sm120]
  - label: FP8 KV cache
    formats: [fp8]
    layer: kv
    supported: [sm80, sm86, sm89, sm90, sm100, sm103, sm120]
  - label: W4A8 AWQ
    formats: [w4a8-fp8]
    methods: [modelopt]
    supported: [sm89, sm90]
    unsupported: [sm80, sm86, sm100, sm103, sm120]
    note: The column for W4A8 GPTQ has the same marks.
  - label: W4A16 AWQ
    formats: [awq]
    methods: [modelopt]
    supported: [sm80, sm86, sm89, sm90]
    unsupported: [sm100, sm103, sm120]
  - label: W4A16 GPTQ
    formats: [gptq]
    methods: [gptq]
    supported: [sm80, sm86, sm89, sm90]
    unsupported: [sm100, sm103, sm120]
    note: The table names no backend. The INT4 kernel exists, but the PyTorch backend does not load GPTQ checkpoints.
