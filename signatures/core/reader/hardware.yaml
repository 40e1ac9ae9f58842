# Accelerators. A pattern's match is the device's name; `shown` turns it into the usual spelling, with
# \1 for its first group. Patterns are matched in upper case, as whole words.
devices:
  - {hardware: nvidia, pattern: 'RTX[ _-]?PRO[ _-]?(\d{4})', shown: 'RTX PRO \1'}
  - {hardware: nvidia, pattern: '(?:RTX[ _-]?)?(A[2456][05]00)', shown: 'RTX \1'}
  - {hardware: nvidia, pattern: '(?:RTX[ _-]?)?([2456][05]00)[ _-]?ADA', shown: 'RTX \1 Ada'}
  - {hardware: nvidia, pattern: '(?:RTX[ _-]?)?([2-5]0[5-9]0)[ _-]?TI(?:\d\d?GB?)?', shown: 'RTX \1 Ti'}
  - {hardware: nvidia, pattern: 'RTX[ _-]?(\d{4})[DS]?', shown: 'RTX \1'}
  - {hardware: nvidia, pattern: '(?<![.=#/])(?<![\dTY]:)(?<!\d-)(?<!PORT )(?<!LINE )([345]0[6-9]0)[DS]?(?! ?(?:TOKENS|MS|MI?B))', shown: 'RTX \1', informal: true}
  - {hardware: nvidia, pattern: 'GTX[ _-]?(\d{3,4})(?: ?TI)?', shown: 'GTX \1'}
  - {hardware: nvidia, pattern: '(G[BH][23]00|GB10|[AH][18]00|H200?|B[123]00|V100S?|P100|A10G|L40S?|L20|A[134]0)S??', shown: '\1'}
  - {hardware: nvidia, pattern: '(?:TESLA|NVIDIA)[ _](A2|A16|L2|L4|T4|P4|P40|M40|K80)', shown: '\1'}
  - {hardware: nvidia, pattern: '(?<![-_/.])(T4|L4|P40)', shown: '\1', informal: true}
  - {hardware: nvidia, pattern: 'TITAN (RTX|V|XP?)', shown: 'Titan \1'}
  - {hardware: nvidia, pattern: 'DGX SPARK', shown: GB10}
  - {hardware: nvidia, pattern: '(?:AGX|JETSON) ORIN', shown: Jetson Orin}
  - {hardware: amd, pattern: 'MI[ -]?([1-4]\d[058][XA]?|[56]0)', shown: 'MI\1'}
  - {hardware: amd, pattern: '(?:RX[ _-]?)?([679]\d[05-7]0) ?(XTX|XT|GRE)', shown: 'RX \1 \2'}
  - {hardware: amd, pattern: 'RX[ _-]?(\d{3,4})', shown: 'RX \1'}
  - {hardware: amd, pattern: '(W[67][89]00|R9700|80[56]0S)', shown: 'Radeon \1'}
  - {hardware: amd, pattern: 'RADEON (?:PRO )?(\d{3}M|VII|V\d{3})', shown: 'Radeon \1'}
  - {hardware: ascend, pattern: '(?:ASCEND[ _-]?)?(910[ABC]\d?|310P\d?)', shown: 'Ascend \1'}
  - {hardware: ascend, pattern: 'ASCEND[ _-]?(910|310|950)', shown: 'Ascend \1'}
  - {hardware: ascend, pattern: 'ATLAS[ _-]?(\d00[IT]?(?: A[23]| DUO)?)', shown: 'Atlas \1'}
  - {hardware: intel, pattern: 'ARC(?:\(TM\))? (?:PRO )?([AB]\d{2,3}|1[34]0[VT])', shown: 'Arc \1'}
  - {hardware: intel, pattern: 'GAUDI ?([23])', shown: 'Gaudi\1'}
  - {hardware: tpu, pattern: 'TPU[ -]?V([4-7])[EPX]?', shown: 'TPU v\1'}
  - {hardware: apple, pattern: '(?<!-)(M[1-5]) ?MAX', shown: '\1 Max'}
  - {hardware: apple, pattern: '(?<!-)(M[1-5]) ?PRO', shown: '\1 Pro'}
  - {hardware: apple, pattern: '(?<!-)(M[1-5]) ?ULTRA', shown: '\1 Ultra'}
  - {hardware: apple, pattern: '(?:APPLE|MAC(?:BOOK)?(?: PRO| AIR| MINI| STUDIO)?) (M[1-5])(?! ?(?:MAX|PRO|ULTRA))', shown: '\1'}

# Every device's name holds one of these. The patterns above are tried only around them.
hints: '[ABHLPV][1-48]0|[1-9]\d[05-9]0|[39]10|MI[ -]?\d|[MTLP][1-5]\b|M[1-5][MPU]|[RG]T?X|A2\b|A16|K80|M40|TITAN|SPARK|ORIN|RADEON|ATLAS|ASCEND|ARC\b|GAUDI|TPU'

# A listed device that no pattern knows keeps its own name, less these words. With nothing left it has none.
filler: '(?i)\((?:r|tm)\)|\b(?:nvidia|geforce|tesla|amd|instinct|intel|radeon graphics|graphics device|generation|could not collect|llvmpipe|cpu)\b'

# Lines on which a tool lists devices. `indexes` are the devices' numbers, `name` what the tool calls them.
listings:
  - needs: ['gpu ', 'npu ']
    pattern: '\b[GN]PU (?P<indexes>\d[\d,]{0,80}+): (?P<name>.+)'
  - needs: gpu models
    pattern: 'GPU models and configuration *+: *+(?P<name>[^G\s].+|GeForce.+)'
  - needs: ['device ', 'ggml_vulkan: ']
    pattern: '(?:Device |ggml_vulkan: )(?P<indexes>\d++)(?::| =) (?P<name>.+)'
  - needs: ' pid '
    pattern: '#  Rank ++(?P<indexes>\d++) .{1,120}?\] (?P<name>.+)'
  # nvidia-smi and npu-smi
  - needs: ['  nvidia ', '  tesla ', '  910', '  310', '  ascend910']
    pattern: '^\| ++(?P<indexes>\d++) ++(?P<name>[^|]++)'
  - needs: [gpu name, marketing name, card series, found device, picking default device]
    pattern: '(?:GPU name|Marketing Name|Card [Ss]eries|found device|picking default device): ++(?P<name>.+)'

# A log line that holds one of these may name the device in passing.
makers: [nvidia, tesla, geforce, radeon, instinct, ascend9, ascend3, apple m]
# Without a maker or one of these, a word in a log that looks like a device's name is none.
settings: [gpu, cuda, rocm, npu, tpu, xpu, rtx, model]

# Evidence of the platform, where no device is named. The first that matches decides.
platforms:
  - hardware: ascend
    needs: [torch_npu, torch-npu, ascend, hccl, 昇腾]
    pattern: 'torch[_-]npu|\b[Aa]scend(?![a-z])|HCCL|昇腾'
  - hardware: amd
    needs: [rocm, 'hip ', gfx, 'amd gpu']
    pattern: '\+rocm|ROCM used to build PyTorch *+: \d|\bHIP (?:error|out of)|\bgfx\d{3}|/opt/rocm|\brocm/\w|(?i:\b(?:on|with|using) (?:amd )?rocm|\bamd gpu|\[rocm\])|ROCm (?:\d|devices|error)'
  - hardware: tpu
    needs: [tpu, torch_xla]
    pattern: '\bTPUs?\b|torch_xla|libtpu'
  - hardware: intel
    needs: [xpu, gaudi, sycl, habana]
    pattern: '\+xpu|platform xpu|(?:on|Intel) XPU|Gaudi|SYCL|habana_'
  - hardware: apple
    needs: [metal, apple silicon]
    pattern: 'ggml_metal|Apple [Ss]ilicon'
  - hardware: cpu
    needs: [+cpu, platform cpu, _device=cpu, device cpu, cpu backend]
    pattern: '\d\+cpu|detected platform cpu|TARGET_DEVICE=cpu|--device cpu|CPU backend'
  - hardware: nvidia
    needs: [cuda, nvidia gpu, ': nvidia']
    pattern: 'CUDA available *+: True|CUDA (?:error|out of memory)|detected platform cuda|CUDA devices|\d: NVIDIA|(?i:nvidia gpu)'
