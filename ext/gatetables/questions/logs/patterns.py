"""How logs are laid out. The site gets this table as it stands, so each pattern means the same in JavaScript."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal

Level = Literal["info", "warning", "error"] | None

# What saving and copying add to a log, with what replaces it, in order. A pattern that starts with a literal is quick.
_ESCAPE = r"\\\\{0,3}"
CLEANING = (
    (r"\x1b\[[0-9;]*[A-Za-z]", ""),
    (r"\^\[\[[0-9;]*[A-Za-z]", ""),
    (_ESCAPE + r"(?:u001b|x1b|033)\[[0-9;]*[A-Za-z]", ""),
    (r'\{"(?:log|message)": ?"', ""),
    (r'", ?"stream": ?"[^\n]*', ""),
    (r"\r\n?", "\n"),
    (r"\^M\n", "\n"),
    (r"/(?:s|it)\](?!\n)", "/s]\n"),  # a progress bar leaves its line open
    (rf"{_ESCAPE}(?:r{_ESCAPE})?n", "\n"),
    (_ESCAPE + r"(?:t|u[0-9a-f]{4})", " "),
    (_ESCAPE + '"', '"'),
    (_ESCAPE + "'", "'"),
    (r"E(?=\d{4} [\d:.]+ +\d+ torch/_inductor/select_algorithm)", "W"),  # an autotuner only drops that candidate
    (r"ERROR(?= [\d :-]{0,20}\[dump_input\.py)", "INFO"),  # vLLM's state at a crash, whose error stands elsewhere
    (r"\[--[\w-]+(?: [A-Z{|\[][^\n]{0,2000})?\]", ""),  # a usage message lists every option
    (r"Flags: +fpu? .*", ""),  # the CPU's, with `int8` and `bf16` among them
    (r"</?(?:pre|code|strong|li|p|h\d)(?: class=[^>]{1,40})?>", ""),
    (r"&(?:[lg]t|amp|nbsp);", " "),
    (r"cudaErrorNoKernelImageForDevice(?!')", "no kernel image is available"),  # some libraries print only the name
    (r"with error '(?='[\w.]+'')", "with error 'KeyError: "),  # a relayed error that is only a quoted key
    (r"KeyError(?: '|: (?:\.\.\.)?(?=[a-z_]+\.[\w.]+(?:\n|$)))", "KeyError: '"),  # as people retype it
    (r"The above exception was the direct cause.*", ""),  # what Python prints between tracebacks is part of neither
    (r"During handling of the above exception.*", ""),
    (r"Exception ignored in: <.*", ""),
    (r"Did you mean: '\w+'\?", ""),  # Python's guess at a name, which is no clue
    (r"cudaError[A-Z]\w{1,60}: (?=[a-z])", "CUDA error: "),
    (r"ValidationError: 1 validation error for \w+\n.{0,200}?(?:Value error|Assertion failed),", "ValidationError:"),
    (r" \[type=(?:value|assertion)_error, input_value=.*", ""),  # pydantic's wrapping of an engine's own error
    (r"&quot;", '"'),
    (r"&#(?:39|x27);", "'"),
    (r"\*\*(?!\*|kw)", ""),  # Markdown's bold
    (r'File "(?:\.\.\./|…/)?(?=model_executor/(?:layers|models|kernels)/|v1/(?:attention|worker)/)', 'File "vllm/'),
    (r'File "(?:\.\.\./|…/)?(?=srt/)', 'File "sglang/'),
)
_LEVEL = r"DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL"
_PREFIXES = (
    r"[\w.-]{1,60} {1,40}\|",  # Docker Compose
    r"\d{4}-\d\d-\d\d[T ][\d:.,]+(?:Z|[+-][\d:]+)?(?: std\w+ [FP]| -|:)?",
    r"[A-Z][a-z]{2} [ \d]\d [\d:]{8} \S+ [^\s:]+:",  # journald
    r"(?:\[[\w .-]{1,30}\] )?\((?:\w+\([^()]{0,60}\))?[^()]{0,60}pid=[\d.][^()]{0,40}\)",
    r"\((?:EngineCore|APIServer|Worker)\w{0,20}\)",
    rf"\[(?:{_LEVEL}|[IWED]|TRT(?:-LLM)?|TensorRT-LLM|vLLM|[\w/]+\.py(?::\d+)?"
    r"|(?:rank|RANK |pod/)?[IWE]?\d[^\]]{0,70})\]:?",
    rf"(?:{_LEVEL})(?![\w(])(?::| -)?(?: \d\d-\d\d [\d:.]+)?(?: [\w/]+\.py:\d+\])?",
    r"\d+\.\d\d\.\d{3}\.\d{3} [IWED](?= )",  # llama.cpp
    r"[IWE]\d{4} [\d:.]+ +\d+ [\w/.]+:\d+\]",  # PyTorch
    r"time=\S{1,40} level=[A-Z]+ source=\S{1,60} (?:msg=)?",  # Ollama
    r"[\w.-]{1,60}:\d+:\d+ \[\d+\] NCCL INFO",
    r"(?:<frozen )?[^\s:]{1,300}:\d{1,7}: \w{0,60}Warning:",  # Python's
    r"[IWE] (?:tensorflow|external)/\S{1,120}\]",
    r"#\d{1,3} \d+\.\d+(?= )",  # Docker's builder
    r'>|│|"(?=\()',  # Markdown, and a terminal's frame
)
# Python's own errors, as a log or another process quotes them without the exception's name.
UNNAMED = {
    "AttributeError": r"(?:'[\w.]+' object|module '[\w.]+') has no attribute ",
    "UnboundLocalError": r"cannot access local variable |local variable '\w+' referenced",
    "NameError": r"name '\w+' is not defined",
    "TypeError": r"[\w.]+\(\) (?:got an unexpected|missing \d+ required)|'\w+' object is not ",
    "IndexError": r"(?:tuple|list) index out of range|Dimension out of range|index \d+ is out of bounds",
    "RuntimeError": r"shape '\[.{0,80}is invalid for input|The (?:expanded )?size of (?:the )?tensor |mat\d and mat\d ",
}
# How a line with no traceback shows a failure: by its start, or by words anywhere. Every digit is read as a 0.
_FAILING_STARTS = (
    r"[Ee]rror(?::| (?!retrieving))|FATAL\b|panic: |Illegal instruction",
    r"ptxas .{0,200}(?:error|fatal)|CMake Error|LLVM ERROR",  # compilers
    r"CUDA driver error|cudaError[A-Z]|Triton Error \[|Failed to initialize the TMA|\[TensorRT-LL[Mm] Error\]",
    r"Memory access fault|Memory critical error|HW Exception|HSA exception|:\d:hip_\w+\.cpp.{0,200}fail",  # ROCm
    r"llama_init_from_model: (?:cannot|failed)",
    r"#\d+ .{0,40}\bggml_abort\b|Thread .{0,20}\((?:active|idle)",  # debuggers
)
_FAILING_WORDS = (
    r"\b(?:(?:CUDA|HIP|ROCm|cuBLAS|rocBLAS|[Ff]atal) error\b|error (?:loading model|while loading shared)|nvcc fatal"
    r"|NV(?:RTC|ML)_ERROR_|CUDA_ERROR_(?:ILLEGAL|LAUNCH|MISALIGNED))|aborting with error",
    r"ASSERT[(:]|Assertion .{0,200}failed|what\(\):|\.(?:cuh?|cpp|c):\d+: (?![Ww]arning)",  # checks
    r"Segmentation fault|Segfault enc|segfault at|code: 0xc\d{7}|Caught signal \d+ \(|: Killed signal",
    r": (?<=[\d)]: )(?:catastrophic )?error\b|undefined reference to|: cannot find -l|nvcc: (?:command )?not found",
    r"[Ff]ailed to load (?:mtmd context|multimodal model)|_init: failed to initialize",  # llama.cpp
    r"\.py: error: |serve: error: |vllm: error: |stepd: error: ",  # of a command's arguments, and Slurm's
)
_REQUIRES = r"(?:or|and) (?:newer|later|higher|above)|require[sd]?|needs?|only|e\.g"
PATTERNS = {
    "windows_path": r"(?:(?<=\\n)|\b)[A-Za-z]:(\\{1,2})[\w.+ -]+(?:\1[\w.+ -]+)+",
    "prefix": rf"^(?: *(?:{'|'.join(_PREFIXES)})){{0,10}}",
    "level": rf"\b(?:{_LEVEL})\b|(?<=\[)[IWED](?=[\]\d])|(?<=\d )[IWED]$"
    r"|\b[IWE](?=\d{4} | tensorflow/| external/)|Warning(?=:)",
    "process": r"pid=\d+|\[rank\d+\]",
    "stamp": r"\[[\w/]+\.py(?::\d+)?\]|\[\d\d[^\]]+\]|time=\S+|:\d+: ",  # lines of one message share it
    "own_stamp": r"^\[\d",  # a mark that only a message's first line has, as in SGLang
    "function": r"^(?:(?:srv|slot) +\w+|[a-z]+_[a-z_]+|main|load): ",  # how each of llama.cpp's messages starts
    "traceback": r"raceback \(most recent call last\)",
    "frame": r'File "?((?<=")[^"]{1,400}(?=")|[~/][^\s:"]{1,400}(?=:\d))"?(?:(?:, line |:)(\d{1,7}))?'
    r"(?:,? in (?:\w+\.)?([\w<>]+))?",  # as Python and IPython print it
    # A frame as people shorten it.
    "short_frame": r"^(?:[-*>→└─ ]{1,6}|at |in |File )?`?([\w./…-]{1,300}\.py)`?(?:(?::|,? line |:L)(\d{1,7}))?`?"
    r"(?:,? +in +|:{1,2} *| +\(?|$)`?(?:\w+\.)?(\w*)(?![\w:])",
    "telling": r"^(?![/~]|\w:)|/(?:triton_kernels|flash_attn\w*|flash_mla|aiter)/",  # a path that shows the layer
    "dump": r"^(?:(Current thread|Stack)|Thread) .{0,80}most recent call first|^Extension modules: ",  # faulthandler's
    "dumped_frame": r'^File "[^"]{1,400}", line \d{1,7} in ',
    "fence": r"^(?:```\w*|</?(?:details|summary)>.{0,80}|#{2,4} .{1,80})$",  # where a report's prose starts or ends
    "drawn": r"^[|+]|[~^]$",  # a table's row or an underline, which is as long as other lines
    "own_start": r"^(?:(?:[a-z_]+\.)*[A-Z]\w+Error: |Traceback \(|CUDA error: |GGML_ASSERT)",  # no wrapped rest
    # A line of a command, or one in which a person describes the deployment.
    "setup": r"^(?:\$ |export |[A-Z][A-Z0-9_]+=\S*(?: |$)|--?[a-z][\w.-]*(?:[ =]\S+)?(?: --|$))| \\$"
    r"|^\S{0,100}(?:python[\d.]*|(?:vllm|sglang) serve|trtllm-\w+|llama-(?:server|cli|bench)|(?:docker|ollama) run) "
    r"|^[^:]{0,80}(?:vLLM|vllm|SGLang|sglang|(?:TensorRT|TRT)-LLM|llama(?:\.cpp|-server)|Ollama)"
    r"(?:[ :]v?\d|[^:]{0,80}, )",
    "service": r"^[\w.-]{1,60} {1,40}\| ",
    # What stands before a line that is known to be the engine's own.
    "margin": r"(?:^|\n)(.{0,120}?) *(?:\(\w{1,30} (?:rank=\d+ )?pid=\d|[A-Z]{4,7} \d\d-\d\d \d\d:"
    r"|\[[\d :-]{19} [A-Z]P\d|(?<=[^\n])\[[\d :-]{19}\]|\[rank\d+\]: |File \"[^\"\n]{1,400}\", line \d"
    r"|(?:llama_model_loader|print_info): )",
    "margins": r"(?:^|\n)(?:{})(?:(?<!\w)|(?!\w))",
    "margin_part": r"(\d+)|(\s+)|\W",
    "compiled_frame": r"(?<![\w./\\+-])([\w./\\+-]{1,300}\.(?:cu|cuh|c|cc|cpp|h|hpp|hip))(?::|\", line )(\d{1,7})",
    "exception": r"(?<![\w.])(?<!except )(?<!raise )(?:[a-z_][\w.]{0,80}\.)?"
    r"(?:\w{0,40}(?:Error|Exception)|OutOfResources|NVMLError_\w+|KeyboardInterrupt|TimeoutExpired"
    r"|(?:(?<=\.exc\.)|(?<=\.errors\.)|(?<=\.exceptions\.))(?!BackendCompiler)[A-Z]\w{1,40})(?::(?!:)|$)",
    "exception_sign": r"Error|Exce|OutOf|Interrupt|Expired|\.exc|\.errors",  # quick to rule out
    "module": r"\b([a-z_]+)\.[\w.]+:$",  # of an exception
    "of_host": r"(?:Import|NotFound|Syntax|OS|Timeout|Connection\w*)Error",  # no choice of a kernel brings these
    "amd_file": r"rocm|aiter",
    "other_device": r"(?<![a-z])(?:[cnxt]pu|ascend|musa|mlx)(?![a-z])",  # of a file
    "relay": r"(?:^|/)(?:torch|tvm_ffi)/",  # frames that only pass a call on
    "validator": r"(?:^|/)pydantic/",  # it raises the engine's error anew, without the frames of that
    "unindexed": r"-packages/(?:sgl_kernel|deep_gemm|deep_ep|flash_attn\w*|flash_mla|aiter|triton\w*|humming"
    r"|bitsandbytes|torchao|transformers|safetensors|compressed_tensors|tensorrt_llm)/",
    # Messages of PyTorch that other projects have copied, and Python's own, which only quotes a key.
    "borrowed": r"mat1 and mat2|dimension of mat1|size of tensor a |CUDA error: (?:unknown|invalid)|^KeyError: '\S+'$"
    r"|\" not implemented for '",
    "compiled_check": r"Check failed: |Error in function '|Assertion (?:failed|error)\b|GGML_ASSERT",
    "failure": f"^(?:{'|'.join([*_FAILING_STARTS, *UNNAMED.values()])})|{'|'.join(_FAILING_WORDS)}",
    "admission": r"\b(?:[Ff]ailed|[Ee]rror)\b",
    # These show a failure, and leave it to other lines to say which.
    "bare": r"\.cu:\d+: (?:!\")?(?:CUDA|ROCm) error\"?$|^#\d+ "
    r"|CalledProcessError: |Ninja build failed|Error raised in subprocess|^KeyboardInterrupt|: Executor failed\.$"
    r"|^(?:RuntimeError: cancelled|TimeoutError|EOFError)$|\) died with exit code|event loop in thread '\w+Monitor",
    "ready": r"startup complete|fired up and ready|(?:server is|llama_server:) listening on|all slots are idle"
    r"|llama runner started|perf_\w*print: |init engine \(.{0,60}\) took",
    "death": r"failed to start|nitialization failed|hit an exception|core dumped|died unexpectedly"
    r"|EngineDeadError|encountered a fatal error|Received sigquit",
    # Of a line that is no error, these see the text without its digits.
    "start": r"non-default args|server_args=|Initializing a V LLM engine|Init torch distributed",
    "progress": r"[Ll]oad(?:ing)? weights? (?:took|begin|end)|Starting to load model|Model loading took"
    r"|KV [Cc]ache (?:size:|is allocated)|[Cc]aptur(?:e|ing) (?:cuda|CUDA) graph|warming up the model"
    r"|HTTP/[\d.]{1,3}\" [\d ]{0,4}(?:OK|Bad Request|Not Found)|Avg generation throughput|Decode batch",
    "request": r"/(?:starlette|fastapi|renderers|tool_parsers)/|\b(?:serving\w*|renderer)\.py",  # one client's code
    "tolerated": r"^Ignor|\b(?:[Ff]alling back|[Ss]kipping|[Rr]etrying|will be (?:disabled|ignored))\b"
    r"|^Failed to import Triton|^Error retrieving|To silence this|^Unable to register",
    # Of an exception that Python prints and goes on from, by its frames or its words, or of a job's end.
    "aside": r"in __del__|usage_lib\.py|_report_usage|'MessageFactory' object has no| CANCELLED AT ",
    # Another process's error, as a message quotes it.
    "relayed": r"(?<=Worker failed with error ').+?(?=', please check|'?$)|(?<= method failed: ).+",
    "condition": r"(?:Expected |ASSERT\()(.{1,300}?)(?: to be true|\) failed)",  # of a check that has no text
    # A sentence in which a message says what to do. Advice on debugging or reporting is none.
    "remedy": r"(?<=[.;] )(?!(?:[^.]|\.\S){0,200}(?:report|issue|logs|trace|track|DEBUG|VERBOSE|BLOCKING|https?:))"
    r"((?:Please|Try|Consider|Either|Set|Use|Pass|Increase|Reduce|Lower|Install|Remove|Disable|Enable|You can"
    r"|Re-?run|To (?:bypass|allow|fix)|One potential fix|We recommend)\b(?:[^.]|\.\S){5,200})(?=\.(?: |$)|$)",
    "unfinished": r"(?:[:,{\[(]|Error|Exception)$",  # a line whose message goes on
    # The message of a selector that lists why each kernel declined.
    "reasons": r"\bReasons?:",
    "backend": r"\b([A-Z][A-Z0-9_]+): \[([^\]]*)\]",
    "kernel": r"\b([A-Z]\w+Kernel)\b(?: cannot implement due to)?:? *((?:(?!\b[A-Z]\w+Kernel\b).){0,400})",
    "other_kind": r"\b(?:MLA|sparse) not supported",  # of a backend that is for another kind of attention
    "source_line": r"^(?!File )[^~^]",  # of a traceback
    "python_path": r"(?<![\w./-])[\w./-]{1,300}\.py\b",  # its folders are no words of the message
    # The `attn`, `moe` or `linear` in the name of a tensor or a model says nothing of the code that failed.
    "proper_name": r"\b\w{1,40}\.\d{1,4}\.[\w.]+|\b\w{1,60}for(?:causallm|conditional)\w*|\b[\w-]{1,60}/\w+-[\w.-]+"
    r"|\b(?:qwen|glm|kimi|ernie|granite|bailing|lfm|olmo|phi|hunyuan|exaone|afmoe|intern|llada|step\d)"
    r"(?![\w.-]{0,40}(?:block|attention|experts))[\w.-]*",
    "helper": r"utils|_ops\.py|deep_gemm|flashinfer/",  # a file that serves several kinds of layer
    # Words by which an error with no sign of an engine is still one of serving a model.
    "serving": r"quant|fp[48]|float8|awq|gptq|marlin|cutlass|triton|flash.?(?:attn|infer|mla)|moe|kv.?cache|w(?:13|2)_"
    r"|weight_(?:scale|packed|loader)|qweight|parallellinear|_proj\b|hidden_states",
    # A symptom's sentences.
    "placeholder": r"\{([a-z_0-9]+)\}",
    "sentence_end": r"(?<=\.) (?=[A-Z`{])",
    # One of the steps that a sentence offers.
    "clause": r"(?<=\}, )\{(\w+)\}, |(?:^|(?<=, ))\{(\w+)\}, (?:or |and |(?=upgrade|\{))",
    "last_clause": r", (?:or|and) \{(\w+)\}(?=\.$)",
    "later_upgrade": r", (?:or|and) \{upgrade\}(?=\.)|(?<=\.) (?:Or )?\{upgrade\}\.",
    # The clause of a step that is about one option.
    "asks": r"^(?:(?:pass|try another) `{0}[ `]|leave `{0}` (?:unset|at)).*?(?=, and |$)",
    "advised": r"\b(?:[Pp]ass|[Uu]se|[Ss]et|[Tt]ry|with) `((?:--|[A-Z_]+=)[^`]+)`",
    "only_advised": r"(?<=[a-z,.] )(?:[Ss]et|[Uu]se|[Tt]ry|[Pp]ass|consider \w+|by|not using) "
    r"['\"`]?(?:--[\w-]+|\w+=\w+)",
    "idle": r"(?<![\w./-])(?!{})[a-z]\w*(?:=|': )(?:\[[^\[\]]*\]|'[^']*'|[\w.:/-]*)",
    "one_option": r"(?:pass|set|keep .{1,40} with) (`[^`]+`)(?:$| \(|, which)",
    "upgrade": r"[Uu]pgrade|newe(?:r|st) (?:release|official)",
    "alternative": r"^(?:Or|Otherwise|Then|Until then,|Failing that,) ",  # follows a sentence that may be left out
    "left_unset": r"[Ll]eave [^.]*? unset",
    "brand": r"^(?:vLLM|llama|ik_llama|ggml|cu[A-Z]|nvcc|pip |bitsand)",  # starts a sentence with a small letter
    # The rest are matched in lower case.
    "requirement": rf"\b(?:{_REQUIRES})\b",
    "bare_gpu": r"(?<![^\s(`])(?:(?:[abhlpv]|g[bh]|mi)\d{2,3}[a-z]?|[tl]4|gfx\w{3,4}|(?<=(?:on|my| a) )[2-5]0[5-9]0)\b",
    "bare_arch": r"\((?:\w+ / )?sm_?(\d{2,3})[af]?[),]",  # after a GPU's name
    "bare_model": r"(?<![^\s(`])((?:[\w.-]{1,60}/)?[a-z][a-z.-]{0,30}\d[\w.-]{0,60}?-"
    r"(?:[\d.]{1,6}b|\w{0,3}fp[48]|awq|gptq)\b[\w.-]{0,60})",
    "bare_format": r"(?<![^\s(`])(?<!dtype )(nvfp4|mxfp[48]|awq|gptq|fp8)(?![\w-]| kv| cache)",
    "clause_end": r"\n|[.;] | but | while ",
    # A clause about another GPU or model than the one that failed.
    "comparison": rf"\b(?:{_REQUIRES}|work(?:s|ed)|fine|ok|tuned|optimi[sz]ed|(?<!un)(?<!not )supported|unlike|than"
    r"|such as)\b",
    "gpu_label": r"(?:gpus?|hardware)(?: model| type)? ?[:|] *`?(?:\d+ ?[x×*] ?)?|\b\d{1,2} ?[x×] ?(?=[a-z]|\d{4}\b)"
    r"|dgx (?=spark)|(?=[a-z]{1,2}\d{2,3} [(/] ?sm)|(?:^|(?<=\n))(?:blackwell )?(?=[a-z]{1,2}\d{2,3}(?:$|\n|, ))",
    "afterword": r"[,(:].*| -.*",  # what follows a GPU's name, and may name other things
    "gfx": r"\bgfx[0-9a-f]+(?= \(0x|:sramecc|:xnack|\))"
    r"|(?:(?<=gpu arch : )|(?<=\bon )|(?<=device_name=amd-))gfx[0-9a-f]+",
    "amd": r"rocm devices|hip error|platform rocm|rocm\.py|amd (?:radeon|instinct)",
    "capability": r"(?:(?:current|device|\] compute|gpu \d+ compute) capability:|(?:with|has compute) capability"
    r"|device \d+: [^\n]{0,60}, compute capability|(?:not |un)supported on sm|communicator: device capability"
    r"|is of cuda capability|to-llvm\{compute-capability=|cache_dtype=[\w.]{1,30}, arch=sm"
    r"|\] sm(?=\d+ \(\w+\) detected))"
    r" ?\(?(\d{1,2}?)(?:\.|, )?(\d)(?![\dx+]|\.\d| or | and )",
    # FlashInfer's cache has a folder for the GPUs that it found. With `f`, that is of a whole family.
    "compiled_for": r"/flashinfer/[\w.+]{1,80}/(\d{2,3})a?/(?:cached_ops|generated)/",
    "driver": r"driver version *: *(\d{3})\.\d",
    "nvcc": r"(?:cuda compilation tools, release |cuda compiler identification is nvidia |\bnvcc:? v?|cuda toolkit:? v?"
    r"|found cudatoolkit: .{1,200}version \"|(?:built|compiled) (?:with|against) cuda |-bin-\w+-cuda-)(1\d\.\d)\b",
    "model": r"(?:\bmodel(?:[_-](?:tag|path))?'?[=:] ?|--model(?:-path)? |serve |load(?:ing)? model |-hf |-m "
    r"|checkpoint: )['\"`]?(?!-)([\w./:~-]*[/-][\w./:-]*\w)",
    "owner": r"^(?!models?/)(\w[\w.-]*)/[^/]+$|models--([\w.-]+?)--",  # in a model's hub name or cached folder
    "quantization": r"\bquantization'?(?:=|: |(?<=--quantization) )['\"]?(?!none\b)([\w-]+)",
    # Where neither of those names a format: a line of the start, a frame in one format's code, or any hub name.
    "format": r"detected (\w*fp[48]) checkpoint|using \S+ (?:backend )?(?:for )?(\w*fp[48]) (?:gemm|moe backend)"
    r"|quantization/[\w/]*?(nvfp4|mxfp[48]|awq|gptq)\w*\.py\", line"
    r"|\b(nvfp4|mxfp4|awq|gptq) (?:\(\w+\) )?checkpoint\b"
    r"|quant_method\W{1,4}(fp8|awq|gptq|mxfp4)|\b(fp8.block|block.fp8)|\w/[\w.]{1,40}-[\w.-]{0,60}?(nvfp4|mxfp4|awq|gptq|fp8)\b",
    "advice": r"\b(?:use|using|set|setting|try|pass|passing|specify|with|add|or|consider)\W{1,4}$",
    # How a feature shows: its option is set, in a command or among the printed settings, or prose speaks of it.
    "set": r"(?<![\w.-])(?:--?{name}(?![\w-])(?![ =]+{unset})|"
    r"({name})(?:(?:['\"]\])? ?= ?|['\"]?: ?)(?![,\s]|$|{unset}))",
    "unset": r"['\"]?(?:none|null|false|auto|align|b?f16|(?:torch\.)?b?float16|{}|\[\]|\{{\}})(?!\.?\w)",
    "given": r"(?<![\w.-])-{{0,2}}({name})\W{{1,4}}{value}",
    "spoken_of": r"(?<![\w/.-])(?<!no )(?<!without )(?:{})(?![\w/-]|\.\w| off| disabled)",
    "bare_parallel": r"(?<![^\s(,])tp ?([2-9]|16|32)(?![\w\]])(?! [de]p\d+\])",
    "experts": r"-a\d+b|moe|mixtral|gpt-oss",
}
# By their first letter.
LEVELS: dict[str, Level] = {"D": "info", "I": "info", "W": "warning", "E": "error", "C": "error", "F": "error"}
LIMITS = {
    "log": 16 << 20,  # characters
    "lines": 40,  # of one entry
    "paste": 300,  # characters of a text that is a message alone
    "ends": 40_000,  # characters at each end of a log that are read for the deployment
    "frame_weight": 5,  # mentions of an engine that one of its frames counts as
    "gap": 300,  # letters that `...` can stand for
    "excerpt": 12,  # letters that can identify a wording
    "traced": 6000,  # words of one log that are looked up in the index
    "passage": 400,  # and of one entry
    "least": 30,  # words that a shorter entry counts as
    "short_frames": 12,  # lines before an exception that may be its shortened traceback
    "narrowest": 60,  # columns at which a terminal may have wrapped a log
    "margins": 8,  # different ones that are learnt from a log
    "wrapped": 3,  # different lines of the greatest length that show it
    "repeats": 200,  # entries in which one wording is sought, from the last back
    "relayed": 40,  # characters by which a relayed error is known again
    "quote": 200,  # characters of the log that a finding repeats
    "opening": 600,  # characters of a message that say what it is about
    "says": 4000,  # and in which a specific symptom is sought
    "frames": 6,  # at the end of a traceback that show which kernel ran
    "stack": 300,  # lines at its end that show the phase
    "messages": 20,  # that a diagnosis explains
    "suspects": 3,  # features that a finding names
    "recent": 3,  # releases of the catalog, before which a release is far behind
    "places": 50,  # given for one message
    "shown": 5,  # and printed
}
# Words that any message may have, and that therefore identify none.
COMMON_WORDS = frozenset(
    "a an and are argument as at be but by can cannot cuda does error expected failed for found from got has have in "  # noqa: SIM905
    "invalid is it must no not of on only or please should support supported supports t that the this to type "
    "unsupported use value was when with "
    "divisible equal greater integer least less negative non one positive same size than "
    "attribute callable nonetype object "
    "bfloat dtype e float fn fnuz int m torch uint x 1 2 3 4 5 8 16 32 64".split()  # `float8_e4m3fn` is seven words
)


@cache
def compiled(text: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(text, re.ASCII | flags)


def pattern(name: str) -> re.Pattern[str]:
    return compiled(PATTERNS[name])


def first_group(texts: tuple[str, ...], log: str) -> str | None:
    """Of the first of these patterns that matches."""
    return next((found[found.lastindex or 0] for text in texts if (found := compiled(text).search(log))), None)


def by_prefix(table: Mapping[str, str], text: str) -> str | None:
    return next((value for start, value in table.items() if text.startswith(start)), None)
