path: docs/features/quantization/README.md
release: 0.36.0
summary: >-
  The table is the same in every release from 0.31.0 to 0.36.0. It stops at Hopper, has one column for all AMD GPUs,
  and has no row of its own for NVFP4, MXFP4, MXFP8 or block FP8. Its rows for bitsandbytes, GGUF and DeepSpeedFP name
  methods that the package does not hold, and are left out here.
claims:
  - label: AWQ
    formats: [awq]
    methods: [awq]
    supported: [sm75, sm80, sm86, sm89, sm90]
    unsupported: [sm70, gfx90a, gfx942, gfx950, gfx1100, gfx1201]
  - label: GPTQ
    formats: [gptq]
    methods: [gptq]
    supported: [sm70, sm75, sm80, sm86, sm89, sm90]
    unsupported: [gfx90a, gfx942, gfx950, gfx1100, gfx1201]
    note: On Volta each layer asks for Marlin, which needs Turing, and no official build has code for it.
  - label: Marlin (GPTQ/AWQ/FP8/FP4)
    formats: [fp8-tensor, nvfp4]
    supported: [sm75, sm80, sm86, sm89, sm90]
    unsupported: [sm70]
    note: A footnote excepts MXFP4 on Turing. The table does not say that ModelOpt's FP8 needs Ampere.
  - label: llm-compressor INT8 (W8A8)
    formats: [int8]
    methods: [compressed-tensors]
    supported: [sm75, sm80, sm86, sm89, sm90]
    unsupported: [sm70, gfx90a, gfx942, gfx950, gfx1100, gfx1201]
  - label: llm-compressor INT8 (W4A8)
    formats: [w4a8-int8]
    methods: [compressed-tensors]
    unsupported: [sm70, sm75, sm80, sm86, sm89, sm90, gfx90a, gfx942, gfx950, gfx1100, gfx1201]
    note: Packed checkpoints do load from Turing on, and run with 16-bit activations.
  - label: llm-compressor FP8 (W8A8)
    formats: [fp8-tensor, fp8-channel]
    methods: [compressed-tensors]
    supported: [sm89, sm90, gfx90a, gfx942, gfx950, gfx1100, gfx1201]
    unsupported: [sm70, sm75, sm80, sm86]
    note: Of AMD's GPUs, only those with FP8 matrix units have a kernel.
