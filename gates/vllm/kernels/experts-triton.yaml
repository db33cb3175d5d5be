title: Triton experts
summary: vLLM's own Triton kernel for experts with FP8 or INT8 weights and activations.
vendors: [nvidia, amd]
kernel:
  asked_by: [triton]
watches:
  - {path: requirements/cuda.txt, lines: ["torch==*"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/fused_moe.py
      symbol: TritonExperts
      probe:
        accepts: [_supports_current_device, _supports_quant_scheme, _supports_activation]
        given:
          format: fp8-tensor, fp8-channel, fp8-block, int8
          method: compressed-tensors
          experts_model: other
          n_align: 256
          group_size: 128
          block_rows: 128
          experts_activation: silu
    rules:
      - {include: experts-traced-activation}
      - when: format == "int8" and vendor == "amd"
        then: declines
        until: 0.26.0
        note: This release takes INT8 experts on NVIDIA GPUs only.
      - {when: format == "int8" and vendor == "nvidia" and not gate("experts-triton-int8"), then: declines}
      - when: format == "int8" and arch == sm75
        then: unknown
        selected: true
        until: 0.30.0
        note: Whether this release's Triton compiles an INT8 matrix product for Turing is not traced.
      - when: format == "int8" and arch == sm75
        then: crashes
        since: 0.31.0
        note: vLLM lets Turing through, but Triton 3.7.1 and 3.8.0 cannot compile an INT8 matrix product for it.
        switch: "`--moe-backend humming` passes Triton over, and runs with 16-bit activations."
      - {when: format == "int8", then: native, runs: W8A8 (INT8)}
      - {when: vendor == "nvidia" and not gate("fp8-hardware"), then: declines}
      - {when: vendor == "amd" and not gate("rocm-fp8"), then: declines}
      - when: gate("experts-fp8-scheme") == "tensor-grouped"
        then: declines
        note: compressed-tensors asks for activations in groups beside weights scaled per tensor, which Triton lacks.
      - when: arch == gfx1250 and format == "fp8-block"
        then: native
        runs: W8A8
        note: >-
          Check the output: on this GPU [[vllm/rocm-dense-fp8-block]] avoids a similar Triton kernel that gives NaN, and
          the experts have no such workaround.
      - when: vendor == "amd" and arch not in (gfx942, gfx950, gfx1200, gfx1201, gfx1250)
        then: unknown
        selected: true
        note: >-
          vLLM selects `TritonExperts`, but the GPU has no FP8 matrix units, and what Triton makes of the kernel there
          is not traced.
      - {then: native, runs: W8A8}
  - {since: 0.21.0, source: {path: vllm/model_executor/layers/fused_moe/experts/triton_moe.py}}
expect: |
  >>> archs("native", format="fp8-block", method="fp8") & nvidia
  span(sm89, sm121)
  >>> cell(sm90, format="fp8-tensor", method="compressed-tensors", activation_scheme="dynamic")
  'declines'
  >>> cell(gfx942, format="int8", method="compressed-tensors", release="0.26.0")
  'declines'
