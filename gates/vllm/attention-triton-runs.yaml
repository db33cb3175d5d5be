title: Triton's attention after selection
summary: Whether a Triton backend can read the cache on the GPU, which vLLM checks only once it has selected it.
vendors: [nvidia, amd]
outcomes: [native, refused, crashes]
watches:
  - {path: vllm/*/mla/triton_mla.py, checks: [TritonMLAImpl]}
revisions:
  - since: 0.20.0
    source:
      path: vllm/v1/attention/backends/triton_attn.py
      symbol: TritonAttentionImpl.__init__
      unproved: It describes what happens after selection.
    rules:
      - {when: vendor == "amd" or cc >= 89 or format != "fp8", then: gate("attention-precision")}
      - {when: attention != "mla", since: 0.24.0, then: refused, note: Triton's backend rejects an FP8 cache below Ada.}
      - {since: 0.26.0, then: refused, note: Triton's MLA backend rejects an FP8 cache below Ada.}
      - when: gate("attention-cache") == "e5m2"
        until: 0.25.0
        then: unknown
        selected: true
        note: Whether Triton compiles the kernel for an E5M2 cache below Ada is not traced.
      - {until: 0.25.0, then: crashes, note: "Triton has no E4M3 type below Ada, so the kernel fails to compile."}
expect: |
  >>> archs("refused", format="fp8") & nvidia
  span(sm60, sm87)
  >>> cell(sm86, format="fp8", attention="mla", release="0.25.0")
  "crashes"
