# How reporters say that a command works or fails.
works: '(?i)\b(?:work(?:s|ed|ing)|fine|ok(?:ay)?|normal(?:ly)?|success\w*|succeed\w*|correct(?:ly)?|good|goes away|disappears?|(?:no|without(?: any)?) (?:errors?|issues?|problems?|crash))\b|(?<!不)正常|没有?问题|成功'
fails: '(?i)(?:\bnot|n''t|\bno longer|\bcannot|\bnever|\bstops?|\bshould) (?:\w+ )?(?:work\w*|ok|normal\w*|correct\w*|success\w*|good)\b|(?<!no )(?<!without )(?<!any )\b(?:fail\w*|crash\w*|errors?|abnormal|broken|hangs?|stuck|wrong|incorrect|garbled|gibberish|bad|oom)\b|报错|失败|异常|不正常|乱码'
