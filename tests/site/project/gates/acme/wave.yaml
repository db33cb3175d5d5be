title: Wave size
summary: Lanes in a wave, unlike [[acme/fp8]].
vendors: [nvidia, amd]
outcomes: [narrow, wide]
contrasts: [acme/fp8]
revisions:
  - since: 1.0.0
    source: {path: src/wave.cu, symbol: wave_size}
    rules:
      - {when: vendor == "amd", then: wide}
      - {then: narrow}
