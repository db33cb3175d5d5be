title: MoE MXFP4 (gpt-oss) on ROCm
summary: The runner for the experts of gpt-oss, which load only on the MI350 family.
vendors: [amd]
route: {layer: moe, formats: [mxfp4], methods: [mxfp4]}
revisions:
  - since: 0.5.23
    source:
      path: sglang/srt/layers/quantization/mxfp4.py
      symbol: Mxfp4MoEMethod.create_moe_runner
      quote: [MoeRunnerBackend.AITER]
      also:
        - {path: sglang/srt/layers/quantization/__init__.py, quote: ["is_cpu() or is_cuda() or _is_gfx95_supported or is_xpu()"]}
    rules:
      - {when: not gate("is-gfx95"), then: refused, note: Among AMD GPUs the method exists only for the MI350 family.}
      - {when: aiter, then: native, kernel: aiter, runs: W4A16, note: "AITER, whose code was not read, may quantize activations by batch size."}
      - {then: unknown, note: The runner depends on whether `triton_kernels` is installed.}
  - since: 1.0.1
    rules:
      - {when: not gate("is-gfx95"), then: refused, note: Among AMD GPUs the method exists only for the MI350 family.}
      - {when: aiter, then: native, kernel: aiter, runs: W4A16, note: "AITER, whose code was not read, may quantize activations by batch size."}
      - {then: dequantized, kernel: triton, runs: W16A16, note: The experts are expanded to BF16 at load.}
messages:
  - text: ["Unknown quantization method: mxfp4", Current platform...not support mxfp4 computation]
    cause: Among AMD GPUs, SGLang has method `mxfp4` only for the MI350 family.
    fix: Use a BF16 or FP8 checkpoint of the model.
    when: not gate("is-gfx95")
expect: |
  >>> archs("refused") == amd - {gfx950}
  >>> cell(gfx950, aiter=False)
  "dequantized"
