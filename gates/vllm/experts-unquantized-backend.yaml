title: Backends for unquantized experts
summary: Whether experts that are not quantized still get a kernel under this value of `--moe-backend`.
details: Some backends that serve quantized experts only are ignored here, so that a model may have both kinds.
vendors: [nvidia, amd]
watches:
  - {path: vllm/*/oracle/unquantized.py, code: [select_*, "*backend_to_kernel_cls"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/model_executor/layers/fused_moe/oracle/unquantized.py
      symbol: map_unquantized_backend
      quote: ['"flashinfer_trtllm"', '"flashinfer_cutlass"']
      unproved: It sums up a selection over several kernels.
    rules:
      - when: moe_backend in ("auto", "triton")
        then: true
      - {when: moe_backend == "humming", then: true, since: 0.25.0}
      - {when: moe_backend == "marlin", then: true, since: 0.33.0}
      - when: moe_backend in ("rdna3", "rdna3_int4_int8")
        then: true
        since: 0.35.0
      - {when: moe_backend == "batched_triton", then: unknown, since: 0.27.0, note: The batched kernel is not traced.}
      - {when: moe_backend == "aiter" and vendor == "amd", then: gate("experts-aiter")}
      - when: vendor == "amd" or moe_backend not in ("flashinfer_trtllm", "flashinfer_cutlass", "flashinfer_cutedsl")
        then: false
      - {when: not gate("experts-flashinfer"), then: false}
      - {when: moe_backend == "flashinfer_trtllm" and major != 10, then: false}
      - {when: moe_backend == "flashinfer_cutedsl" and cc != 90, then: false}
      - {when: moe_backend == "flashinfer_cutedsl", then: false, until: 0.34.0}
      - when: gate("experts-activation") != "silu" or gate("run-dtype") != "bfloat16"
        then: unknown
        note: FlashInfer's kernels for unquantized experts are traced with SiLU in BF16 only.
      - when: moe_backend != "flashinfer_trtllm" or experts_routing in ("softmax-renormalized", "grouped-sigmoid-bias")
        then: true
      - {then: unknown, note: The TensorRT-LLM kernel for unquantized experts is not traced with this routing.}
expect: |
  >>> cell(sm90, method="fp8", moe_backend="marlin", release="0.33.0") and cell(sm100, method="fp8", moe_backend="flashinfer_trtllm")
  >>> cell(sm90, method="fp8", moe_backend="marlin", release="0.32.0") or cell(sm90, method="fp8", moe_backend="cutlass")
  False
  >>> archs(method="fp8", moe_backend="flashinfer_cutedsl")
  {sm90}
  >>> archs(method="fp8", moe_backend="flashinfer_trtllm")
  span(sm100, sm107)
