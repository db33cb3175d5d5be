"""Which scheme each module gets: as the quantizer meant its lists, and as vLLM and SGLang match them."""
