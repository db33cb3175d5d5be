title: Triton MLA
summary: Dense latent attention on any GPU. Prompts still go through FlashAttention.
vendors: [nvidia, amd]
kernel: {asked_by: [TRITON_MLA]}
watches:
  - {path: docker/Dockerfile.rocm_base, lines: ["*GPU_ARCHS=*"]}
  - {path: vllm/*/mla/prefill/selector.py, code: ["*"]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/backends/mla/triton_mla.py
      symbol: TritonMLABackend
      probe:
        value: latent_takes(result)
        given: {attention: "mla, sparse-mla", dtype: "float16, float32"}
    rules:
      - {when: not gate("attention-dense-mla"), then: declines}
      - {when: not gate("attention-usual-cache"), then: declines}
      - when: vendor == "nvidia" and cc < 80 and format == "unquantized"
        then: crashes
        note: Prompts go through FlashAttention, which has no code for GPUs before Ampere.
      - when: vendor == "amd" and (major == 10 or gate("rocm-rdna"))
        until: 0.34.0
        then: unknown
        selected: true
        note: Prompts go through FlashAttention, which the ROCm image does not build for Radeons.
      - when: vendor == "nvidia" and major not in (9, 10)
        then: gate("attention-triton-runs")
        symbols: ["flash::flash_fwd_kernel"]
      - {then: gate("attention-triton-runs")}
expect: |
  >>> archs("crashes", format="unquantized", attention="mla")
  span(sm60, sm75)
  >>> archs("unknown", format="unquantized", attention="mla", release="0.34.0")
  span(gfx1030, gfx1201)
