" Comments and settings, which every kind of file shares.
syntax case ignore
syntax match puzzleComment /^\s*#.*/ contains=puzzleSetting
syntax match puzzleSetting /\v(^\s*#\s*)@<=(title|instructions|level|size|seed|message|overlap|search|list|separator|columns|header|accents|language|avoid|filler|bonus|markers|clues|one-per-line|copies|versions|no-key|bare-key|large|lowercase|paper|font|difficulty|pick|rude|shape|help|sort|only|label)\s*:/ contained nextgroup=puzzleValue
syntax match puzzleValue /.\+/ contained

highlight default link puzzleComment Comment
highlight default link puzzleSetting Keyword
highlight default link puzzleValue String
highlight default link puzzleNumber Number
