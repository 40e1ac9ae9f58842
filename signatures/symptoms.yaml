signatures:
  - id: garbled-output
    name: Garbled output
    match: '\b(garbled|gibberish)\b'
    where: [title, prose]
    role: symptom
    ask: sample-output
    examples: 'The model answers with gibberish.'
    counterexamples: 'The garbage collector pauses the server.'
